/**
 * Each line is a family whose members are each other's wrong choices, so no two in a line may look
 * alike. A member is `icon`, or `icon=Its_name` where the icon's own name will not do, then its
 * difficulty.
 */
export const ANIMALS = [
  'giraffe:1 zebra:1 elephant:1 rhinoceros:1 hippopotamus:1 gorilla:1 kangaroo:1 camel:1',
  'hedgehog:1 skunk:2 badger:3 otter:2 beaver:2 raccoon:2 sloth:2 bat:1',
  'llama:2 bison:2 goat:1 deer:1 orangutan:2 leopard:2 mammoth:2 boar:2',
  'flamingo:1 peacock:1 owl:1 swan:1 parrot:1 dodo:3 eagle:1 turkey:2',
  'octopus:1 lobster:2 jellyfish:1 blowfish=Pufferfish:2 seal:1 shark:1',
  'scorpion:2 snail:1 ant:1 mosquito:2 cockroach:2 lady-beetle=Ladybird:1',
];

export const FOODS = [
  'pineapple:1 kiwi-fruit:1 avocado:1 coconut:1 mango:2 blueberries:1 watermelon:1',
  'broccoli:1 garlic:1 eggplant=Aubergine_(eggplant):1 ginger-root=Ginger:3 cucumber:1 bell-pepper:1',
  'croissant:1 pretzel:1 bagel:2 waffle:1 baguette-bread=Baguette:1 pancakes:1',
  'taco:1 sushi:1 fondue:3 dumpling:2 spaghetti:1',
  'fortune-cookie:2 moon-cake=Mooncake:3 dango:4 cupcake:1 shaved-ice:3',
  'chestnut:3 peanuts:1 ear-of-corn=Corn:1 beans:2',
];

export const OBJECTS = [
  'saxophone:1 banjo:2 accordion:2 violin:1 trumpet:1 maracas:2 flute:2',
  'microscope:1 telescope:1 stethoscope:2 abacus:2 compass:1 satellite:2',
  'screwdriver:1 axe:1 wrench:1 clamp:3 carpentry-saw=Saw:1 plunger:2',
  'canoe:2 tractor:1 helicopter:1 auto-rickshaw:3 aerial-tramway=Cable_car:2',
  'floppy-disk:2 fax-machine:3 joystick:2 videocassette:2 film-projector:2',
  'boomerang:1 yo-yo=Yo-yo:2 nesting-dolls=Matryoshka_doll:3 kite:1',
];

export const SPORTS = [
  'badminton:1 lacrosse:3 cricket-game=Cricket:2 curling-stone=Curling:3 ping-pong=Table_tennis:1 ice-hockey:2',
  'volleyball:2 basketball:1 bowling:1 boxing-glove=Boxing:1 bow-and-arrow=Archery:1 skis=Skiing:1',
];
