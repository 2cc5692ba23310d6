import { COLOR, element } from '@parlor/pictures/drawing';
import { geoArea, geoAzimuthalEqualArea, geoCentroid, geoDistance, geoPath } from 'd3-geo';
import type { Geometry, MultiPolygon, Polygon } from 'geojson';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import { type Drawing, drawing, INSIDE } from '../drawing.ts';
import { found } from '../kind.ts';
import { sourceData } from '../sources.ts';

type Atlas = Topology<Record<string, GeometryCollection<{ name: string }>>>;

/** In radians: about 320 km. */
const NEAR = 0.05;
/** As shares of the mainland's area. */
const SPECK = 0.0004;
const MAJOR = 0.3;

export function readAtlas(file: string, layer: string): Map<string, Geometry> {
  const atlas = sourceData<Atlas>(file);
  const { features } = feature(atlas, found(atlas.objects[layer], layer));
  return new Map(features.map(({ properties, geometry }) => [properties.name, geometry]));
}

function polygonsOf(land: Geometry): Polygon[] {
  if (land.type === 'MultiPolygon') {
    return land.coordinates.map((coordinates) => ({ type: 'Polygon', coordinates }));
  }
  return land.type === 'Polygon' ? [land] : [];
}

/** Every fourth point is close enough, and makes comparing two coasts sixteen times faster. */
function coastOf({ coordinates }: Polygon): [number, number][] {
  return coordinates
    .flat()
    .filter((_, index) => index % 4 === 0)
    .map(([x = 0, y = 0]) => [x, y]);
}

function near(a: Polygon, b: Polygon): boolean {
  const shore = coastOf(b);
  return coastOf(a).some((here) => shore.some((there) => geoDistance(here, there) < NEAR));
}

/**
 * Far-off territories would shrink the mainland to a dot. Islands are kept in a chain from the
 * largest down.
 */
function homeland(land: Geometry): MultiPolygon {
  const parts = polygonsOf(land).sort((a, b) => geoArea(b) - geoArea(a));
  const mainland = geoArea(found(parts[0], 'mainland'));
  const kept: Polygon[] = [];
  for (const part of parts) {
    const share = geoArea(part) / mainland;
    if (share > MAJOR || (share > SPECK && kept.some((other) => near(part, other)))) {
      kept.push(part);
    }
  }
  return { type: 'MultiPolygon', coordinates: kept.map(({ coordinates }) => coordinates) };
}

export function outline(description: string, land: Geometry): Drawing {
  const shape = homeland(land);
  const [longitude, latitude] = geoCentroid(shape);
  // Centring the globe on the land also keeps the antimeridian from cutting it.
  const projection = geoAzimuthalEqualArea()
    .rotate([-longitude, -latitude])
    .fitExtent(INSIDE, shape);
  const d = geoPath(projection).digits(1)(shape) ?? '';
  return drawing(description, element('path', { d: thinned(d), fill: COLOR.gold }));
}

/** Drops points within a pixel of the last one kept, which takes the weight out of fjord coasts. */
function thinned(path: string): string {
  let last = { x: 0, y: 0 };
  return path.replace(
    /([ML])([\d.]+),([\d.]+)/g,
    (step: string, command: string, x: string, y: string) => {
      if (command === 'L' && Math.hypot(Number(x) - last.x, Number(y) - last.y) < 1) return '';
      last = { x: Number(x), y: Number(y) };
      return step;
    },
  );
}
