// Opens each text of a JSON list on standard input in pzpr, and prints what pzpr makes of it.
const pzpr = require("pzpr");

const results = JSON.parse(require("fs").readFileSync(0, "utf8")).map((text) => {
  // Kanpen text names no puzzle type, so pzpr must be told.
  const puzzle = new pzpr.Puzzle().open(text, "heyawake");
  const { board } = puzzle;
  const cells = Array.from(board.cell);
  const { URL_PZPRV3, URL_KANPEN, URL_HEYAAPP, FILE_PZPR, FILE_PBOX, FILE_PBOX_XML } = pzpr.parser;
  return {
    width: board.cols,
    height: board.rows,
    walls: Array.from(board.border)
      .filter((border) => border.isBorder())
      .map((border) => border.sidecell.map((cell) => cell.id)),
    clues: cells.filter((cell) => cell.qnum !== -1).map((cell) => [cell.id, cell.qnum]),
    marks: cells.map((cell) => (cell.qans ? "#" : cell.qsub ? "." : "-")).join(""),
    solved: puzzle.check(true).complete,
    url: puzzle.getURL(URL_PZPRV3),
    kanpen_link: puzzle.getURL(URL_KANPEN),
    applet: puzzle.getURL(URL_HEYAAPP),
    pzprv3: puzzle.getFileData(FILE_PZPR, { history: true }),
    kanpen: puzzle.getFileData(FILE_PBOX),
    xml: puzzle.getFileData(FILE_PBOX_XML),
  };
});
console.log(JSON.stringify(results));
