import { formatDollars, LETTERS, QUESTIONS, type ShowView } from '@parlor/core/internal';
import {
  closingWords,
  describePartyEnd,
  describePrize,
  describeVerdict,
  letterOf,
  rightChoice,
  scoresHeading,
} from '@parlor/words';
import { heading } from '../drawing/blocks.ts';
import { type Child, element, group, type Picture, picture } from '../drawing/svg.ts';
import { drawableName } from '../drawing/text.ts';
import { COLOR, MARGIN, WIDTH } from '../drawing/theme.ts';
import { choiceStrips, type Panel, paragraph, screen, strip } from './panels.ts';

const TOP = 106;
const GAP = 10;
const PODIUM = 3;
/** Holds a verdict of two lines and a question of three. */
const STEADY_HEIGHT = 610;

function lightColor(wasRight: boolean | undefined, isParty: boolean): string {
  if (wasRight === undefined) return COLOR.plum;
  if (isParty) return COLOR.gold;
  return wasRight ? COLOR.mint : COLOR.coral;
}

/** A light for each question: right, wrong, being asked or still to come. */
function lights({ marks, question, party }: ShowView): Child {
  return Array.from({ length: QUESTIONS }, (_, at) => {
    const cx = WIDTH - MARGIN - 16 - (QUESTIONS - 1 - at) * 36;
    const cy = 46;
    const mark = marks[at];
    const fill = lightColor(mark, party !== null);
    const tick = `M${cx - 7} ${cy}l5 6l9 -12`;
    const cross = `M${cx - 6} ${cy - 6}l12 12m0 -12l-12 12`;
    const d = mark ? tick : cross;
    return [
      element('circle', {
        cx,
        cy,
        r: 14,
        fill,
        stroke: question?.number === at + 1 ? COLOR.gold : undefined,
        'stroke-width': 3,
      }),
      mark !== undefined &&
        !party &&
        element('path', { d, fill: 'none', stroke: COLOR.night, 'stroke-width': 3.5 }),
    ];
  });
}

function verdict({ last, party }: ShowView): Panel[] {
  if (!last || party) return [];
  return [
    strip(
      `Q${last.number} · ${describeVerdict(last)}`,
      last.right
        ? { ground: COLOR.mint, ink: COLOR.night }
        : { ground: COLOR.red, ink: COLOR.cream },
    ),
  ];
}

const titleCase = (subject: string): string => subject.charAt(0).toUpperCase() + subject.slice(1);

/** The question that is being asked, or in a party the one whose answer was just revealed. */
function questionOnStage({
  question,
  last,
  party,
  ending,
}: ShowView): ShowView['question' | 'last'] {
  if (question) return question;
  return party && ending !== 'void' ? last : null;
}

const heightOf = (panels: readonly Panel[]): number =>
  panels.reduce((sum, panel) => sum + panel.height + GAP, TOP) + MARGIN - GAP;

function scene(
  show: ShowView,
  art: string | undefined,
  withChoices: boolean,
): { subtitle: string; panels: Panel[]; description: string } {
  const { question, last, party } = show;
  const shown = questionOnStage(show);
  if (!shown) {
    return {
      subtitle: 'Thanks for playing',
      panels: [...verdict(show), screen(show, undefined, closingWords(show))],
      description: party ? describePartyEnd(show) : describePrize(show),
    };
  }

  const subtitle = `Question ${shown.number} of ${QUESTIONS}`;
  const text = paragraph(shown.text, shown.text.length > 110 ? 25 : 29);
  const asked = [screen(show, art, ['?', titleCase(shown.subject)]), text];
  const pictured = shown.pictureDescription ? `Picture: ${shown.pictureDescription} ` : '';
  const words = `${subtitle}. ${pictured}${shown.text}`;
  if (question || !last) {
    const choices = shown.choices.map((choice, at) => `${letterOf(at)}: ${choice}.`).join(' ');
    const description = `${words} ${choices}`;
    const panels = [...verdict(show), ...asked];
    if (withChoices) {
      return { subtitle, panels: [...panels, ...choiceStrips(shown.choices)], description };
    }
    // A screen with no picture on it gives its room to long words.
    const givesWay = !shown.picture && heightOf(panels) > STEADY_HEIGHT;
    return { subtitle, panels: givesWay ? [...verdict(show), text] : panels, description };
  }
  const podium = (party?.scores ?? []).slice(0, PODIUM).map(({ rank, name, right, prize }) =>
    strip(prize ? `${drawableName(name)} · ${formatDollars(prize)}` : drawableName(name), {
      ground: COLOR.gold,
      ink: COLOR.night,
      letter: String(rank),
      count: right,
    }),
  );
  const panels = [
    ...asked,
    ...choiceStrips(last.choices, LETTERS.indexOf(last.answer), last.counts),
    ...(podium.length ? [paragraph(scoresHeading(show), 25)] : []),
    ...podium,
  ];
  return { subtitle, panels, description: `${words} The answer is ${rightChoice(last)}.` };
}

/** The path of the picture that `stagePicture` needs, if the question on stage has one. */
export function pictureOnStage(show: ShowView): string | null {
  return questionOnStage(show)?.picture ?? null;
}

/**
 * The stage grows to hold its words, so that nothing is ever cut. Without its choices it keeps one
 * height from question to question, so that a page's buttons under it stay where they are.
 */
export function stagePicture(show: ShowView, art?: string, withChoices = true): Picture {
  const { subtitle, panels, description } = scene(show, art, withChoices);
  const needed = heightOf(panels);
  const height = show.question && !withChoices ? Math.max(needed, STEADY_HEIGHT) : needed;
  let y = TOP + (height - needed) / 2;
  const stacked = panels.map((panel) => {
    const placed = group(MARGIN, y, panel.drawn);
    y += panel.height + GAP;
    return placed;
  });
  return picture(
    { description, height: Math.ceil(height), ground: COLOR.curtain },
    heading('The Parlor Show', subtitle, 400),
    lights(show),
    stacked,
  );
}
