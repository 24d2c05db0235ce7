import "./draw.css";
import { useMemo } from "preact/hooks";
import { words } from "../language";
import { Pixels } from "../shell/Icon";
import { goTo, place } from "../shell/place";
import { entryAt, entryItem } from "../work/entries";
import { changes, paths } from "../work/work";
import { type Album, albumsOf, captionOf, findFiles } from "./albums";
import { Easel } from "./Easel";
import { Changed, Choices, EntrySlips, Heading, isChanged } from "../forms/EntryParts";
import { CodeToShow, NewPicture } from "./NewPicture";
import { type Picture, sheetOf } from "./pictures";

const say = words({
  albums: ["Gli album", "The albums"],
  broken: ["Da sistemare: {}", "To be fixed: {}"],
  pictures: ["I disegni", "The pictures"],
  add: ["Nuovo disegno", "New picture"],
  gone: ["Questo disegno non c'è.", "This picture is not here."],
});

const FIRST = { path: "game/naval/sprites.txt", name: "cell_water_5x5" };

const picturesIn = (album: Album) => album.paths.flatMap((path) => sheetOf(path).pictures);
const open = ({ path, title }: Picture) => goTo({ tab: "draw", path, name: title });
const openFile = (path: string) => goTo({ tab: "draw", path });

export function Draw() {
  const files = useMemo(findFiles, [paths().join()]);
  const albums = albumsOf(files);
  const { path, name } = openPlace(files.paths);
  const album =
    albums.find((each) => each.paths.includes(path)) ??
    albums.find((each) => each.folder && `${path}/`.startsWith(each.folder + "/")) ??
    albums[0];
  const { pictures, slip } = sheetOf(path);
  const picture = pictures.find((each) => each.title === name);
  const adding = !name && !slip && album.folder;
  return (
    <div class="editor entry-editor draw-editor">
      <div class="draw-shelf">
        <Choices label={say("albums")}>
          {albums.map((each) => (
            <Cover key={each.key} album={each} chosen={each === album} />
          ))}
        </Choices>
        <Thumbnails key={album.key} album={album} chosen={picture} />
      </div>
      {adding ? (
        <NewPicture folder={adding} game={album.label} />
      ) : (
        <div class="stack">
          <Heading
            text={picture ? captionOf(picture, album) : album.label}
            code={picture?.name}
            item={name && !slip ? entryItem(path, name) : undefined}
          />
          <EntrySlips path={path} name={name} known={slip ?? picture?.slip} />
          {!picture && !slip && <p>{say("gone")}</p>}
          {picture?.rows && <Easel picture={picture} />}
          {picture && album.folder && <CodeToShow picture={picture} />}
        </div>
      )}
    </div>
  );
}

/** A link may give only a name, only a file, or a line. A folder asks for a new picture. */
function openPlace(files: string[]): { path: string; name?: string } {
  const { name, line } = place.value;
  const has = (file: string) => sheetOf(file).pictures.some(({ title }) => title === name);
  const path = place.value.path ?? (name && files.find(has));
  if (!path) return FIRST;
  if (name || !files.includes(path)) return { path, name };
  const titles = sheetOf(path).pictures.map(({ title }) => title);
  return { path, name: titles.find((title) => title === entryAt(path, line)?.name) ?? titles[0] };
}

function Cover({ album, chosen }: { album: Album; chosen: boolean }) {
  const pictures = picturesIn(album);
  const cover = pictures.find(({ name }) => name === album.cover) ?? pictures[0];
  return (
    <button
      class="draw-album"
      aria-current={chosen}
      tabIndex={chosen ? 0 : -1}
      onClick={() => (cover ? open(cover) : openFile(album.paths[0] ?? album.folder))}
    >
      <span class="draw-cover">{cover?.rows ? <Pixels rows={cover.rows} /> : "?"}</span>
      {album.label}
      {album.paths.some((path) => changes.value.has(path)) && <Changed />}
    </button>
  );
}

function Thumbnails({ album, chosen }: { album: Album; chosen?: Picture }) {
  const pictures = picturesIn(album);
  const tabStop = chosen ?? pictures[0];
  return (
    <Choices label={say("pictures")}>
      {pictures.map((each) => (
        <button
          class="draw-thumbnail"
          data-name={each.title}
          title={each.name}
          aria-current={each === chosen}
          tabIndex={each === tabStop ? 0 : -1}
          onClick={() => open(each)}
        >
          <Likeness picture={each} />
          {isChanged(each.path, each.title) && <Changed />}
        </button>
      ))}
      {album.paths
        .filter((path) => sheetOf(path).slip)
        .map((path) => (
          <button class="draw-thumbnail" title={say("broken", path)} onClick={() => openFile(path)}>
            ?
          </button>
        ))}
      {album.folder && (
        <button class="primary" onClick={() => openFile(album.folder!)}>
          + {say("add")}
        </button>
      )}
    </Choices>
  );
}

/** It is drawn again only when its own pixels change. */
const Likeness = ({ picture: { name, rows } }: { picture: Picture }) =>
  useMemo(() => (rows ? <Pixels rows={rows} label={name} /> : <>?</>), [name, rows?.join()]);
