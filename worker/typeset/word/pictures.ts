// docx copies the whole document once for each picture in it. So it is given only their places, which are filled here.
import { TextRun } from 'docx';
import { escaped } from '../xml';

export interface Picture {
  type: 'jpg' | 'png';
  /** In pixels, 96 to the inch. */
  width: number;
  height: number;
  description: string;
  bytes: () => Uint8Array | Promise<Uint8Array>;
}

const PLACE = /<w:rPr><w:rStyle w:val="Picture(\d+)"\/><\/w:rPr>/g;
const EMU_A_PIXEL = 9525;
const DRAWING = 'http://schemas.openxmlformats.org/drawingml/2006';
const IMAGE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/image';

function drawingXml({ width, height, description }: Picture, number: number): string {
  const [cx, cy] = [width, height].map((side) => Math.round(Math.max(side, 1) * EMU_A_PIXEL));
  const named = `id="${number}" name="Picture ${number}" descr="${escaped(description)}"`;
  return [
    `<w:drawing><wp:inline><wp:extent cx="${cx}" cy="${cy}"/><wp:docPr ${named}/>`,
    `<a:graphic xmlns:a="${DRAWING}/main"><a:graphicData uri="${DRAWING}/picture">`,
    `<pic:pic xmlns:pic="${DRAWING}/picture"><pic:nvPicPr><pic:cNvPr ${named}/><pic:cNvPicPr/></pic:nvPicPr>`,
    `<pic:blipFill><a:blip r:embed="picture${number}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>`,
    `<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="${cx}" cy="${cy}"/></a:xfrm>`,
    '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr></pic:pic>',
    '</a:graphicData></a:graphic></wp:inline></w:drawing>',
  ].join('');
}

export class Pictures {
  readonly #pictures: Picture[] = [];

  /** A run that stands in the document for this picture. */
  place(picture: Picture): TextRun {
    return new TextRun({ style: `Picture${this.#pictures.push(picture)}` });
  }

  drawnIn(xml: string): string {
    return xml.replace(PLACE, (_, number: string) => {
      const picture = this.#pictures[Number(number) - 1];
      return picture ? drawingXml(picture, Number(number)) : '';
    });
  }

  /** By path, from the document's folder. */
  get files(): [path: string, picture: Picture][] {
    return this.#pictures.map((picture, at) => [`media/picture${at + 1}.${picture.type}`, picture]);
  }

  listedIn(relationships: string): string {
    const listed = this.files.map(
      ([path], at) => `<Relationship Id="picture${at + 1}" Type="${IMAGE}" Target="${path}"/>`,
    );
    return relationships.replace('</Relationships>', `${listed.join('')}$&`);
  }
}
