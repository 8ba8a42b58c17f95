/* heyawake: generate, solve, explain and grade Heyawake puzzles. MIT licence.
 *
 * Add heyawake.c to your build; it is C11, and needs only the C library. There is no set-up, and
 * any number of threads may call at once. Give each 256 KiB of stack. Nothing is printed, and the
 * process is never ended. About 2 MiB stay allocated from the first call on.
 *
 *     const char *fields[] = {"width", "10", "difficulty", "hard", NULL};
 *     char *reply = heyawake_call("generate", fields, NULL);
 *     if (reply) puts(reply);
 *     heyawake_free(reply);
 *
 * ROUTES   Fields in brackets may be left out. Every route also takes [language], and [timeout],
 *          which daily, parse, convert and check ignore: their input's size bounds their time.
 *
 *   generate  width [height difficulty score seed clues rooms symmetry require variant
 *                    generator_version]
 *             -> a puzzle, with its seed, generator_version, options and level
 *   daily     [date] -> the same, for the 6x6 easy puzzle of that day
 *   parse     puzzle -> a puzzle
 *   convert   puzzle format [marks] -> text
 *   solve     puzzle [marks max_nodes] -> status, solution, other, nodes; and text and
 *             phrase if an Ayeheya has no solution because of a room's shape
 *   check     puzzle marks [implied] -> solved, violations, rooms
 *   forced    puzzle [marks] -> marks, those that all solutions share; null if there is none
 *   hint      puzzle [marks near] -> step, which is null once the puzzle is solved. The technique
 *             "mistake" names wrong marks in because, and "stuck" says why nothing follows.
 *             Neither marks a cell, so a loop that applies hints must end at them too
 *   why       puzzle cell [marks] -> as explain, with just the steps that the cell's mark rests
 *             on; and set_aside, the marks that it does not start from
 *   replay    puzzle moves -> moves, techniques, patterns, hardest, first_mistake, leaps,
 *                             early_trials, missed
 *   explain   puzzle [marks level] -> steps, solved, status, text, phrase, marks
 *   grade     puzzle -> level, score, counts
 *   complete  puzzle [difficulty score seed rooms symmetry add_walls keep generator_version]
 *             -> a puzzle
 *   thin      puzzle [difficulty seed keep generator_version] -> a puzzle with fewer clues
 *   review    puzzle -> status, needless, grade, openings, hardest, ambiguous, fixes, conflict,
 *                       asymmetric, exhaustive, all_white
 *
 * FIELDS   Every value is UTF-8 text.
 *
 *   puzzle             a puzz.link link, such as the `url` of a reply
 *   marks              rows joined by `/`, of `#` shaded, `.` white and `-` blank: "#.-/---"
 *   cell, near         row and column, from 0: "2,3". A hint is given near the player's last move
 *   moves              joined by `/`, each a row, a column and a mark: "2,3,#/2,4,./2,3,-"
 *   keep               rooms that stay as they are, as indices into the puzzle's clues: "0,4"
 *   variant            heyawake or ayeheya; a link names its own
 *   language           en (the default), de or ja, for sentences and refusals; de-AT is de
 *   width, height      1 to 300; the height is the width by default
 *   difficulty, level  easy, medium, hard or expert. By default, medium and expert
 *   score              a range for the grade's score: "3,3.5"
 *   seed               any text, in Unicode's form NFC. The same seed and options give the same
 *                      puzzle; without one, a new seed is drawn and is in the reply
 *   clues              thin (the default) or all
 *   rooms              rectangles (the default, unless `require` needs others) or irregular
 *   symmetry           rotate or mirror
 *   require            techniques or patterns that the explanation must use: "split,corner_two".
 *                      docs/techniques.md describes them, and the refusal of "?" lists them
 *   generator_version  the one that a stored seed is for; the newest by default
 *   date               YYYY-MM-DD; today, by the device's clock, by default
 *   format             url or json
 *   max_nodes          the most that the search may visit
 *   implied            true to count the white cells that plainly follow; false by default
 *   add_walls          false to add only clues to the draft; true by default
 *   timeout            seconds, or Infinity; 10 by default. When they run out, solve and review
 *                      reply with the status "undecided", and the others refuse
 *
 * REPLIES   One JSON object, in ASCII. Later releases may add keys, so pass over unknown ones.
 *
 *   a cell       [row, column], from 0
 *   a puzzle     width, height, url; rooms, which has for each row each cell's index into clues;
 *                clues, each a number, "?" or null; inner_walls, if a wall lies within a room;
 *                and variant, unless it is Heyawake
 *   marks        solution, other and marks have one string a row; the first two may be null
 *   status       none, unique, multiple or undecided
 *   a violation  rule (count, adjacent, run, split or symmetry), cells, because, text, phrase
 *   rooms        of check: open, done or broken, for each room
 *   a step       technique, pattern, rule; text, a sentence for the player, and phrase, the same
 *                as a key and fields; the cells shaded and dots that it marks; the cells because
 *                and cut_off, the lists of cells ways, ruled_out and places, and the rooms, that
 *                show why; and chain, the steps of a trial
 *   a replay     moves, each with cell, mark, wrong and the steps of its reason; techniques and
 *                patterns, objects of counts; hardest and first_mistake, each an index into moves
 *                or null; leaps and early_trials, lists of such; and missed, a list of patterns
 *   a grade      level; score, from 0 to about 11; counts, an object of steps by technique
 *   a review     needless, conflict and asymmetric, lists of rooms; fixes, a list of [room, clue];
 *                ambiguous, cells; openings, steps; hardest, a step or null; grade, or null; and
 *                the flags exhaustive and all_white. A room is an index into the puzzle's clues
 *   a refusal    error, which names the cause for a person, and code, for a program: bad_input,
 *                not_unique, no_such_puzzle, budget_exceeded, not_found (the route), or failed
 *                (a fault in heyawake). No other reply has these two keys
 */
#ifndef HEYAWAKE_H
#define HEYAWAKE_H

/* Define HEYAWAKE_API to export or import in another way. */
#ifndef HEYAWAKE_API
#if defined(_WIN32) && defined(HEYAWAKE_BUILDING)
#define HEYAWAKE_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define HEYAWAKE_API __attribute__((visibility("default")))
#else
#define HEYAWAKE_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* `fields` is name, value, name, value, ..., NULL; or NULL for none. The call ends early, as
 * `budget_exceeded`, within 0.1 s of another thread setting `*stop` to other than 0; `stop` may be
 * NULL. Gives the route's JSON reply, which the caller must free, or NULL if memory ran out. */
HEYAWAKE_API char *heyawake_call(const char *route, const char *const *fields,
                                 const volatile int *stop);

/* Free a reply. NULL is allowed. */
HEYAWAKE_API void heyawake_free(char *reply);

#ifdef __cplusplus
}
#endif

#endif
