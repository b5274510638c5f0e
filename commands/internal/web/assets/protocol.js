// The types of what the page asks and what it is told. The Go package "calls" is the
// other side, whether it is reached over loopback or compiled to WebAssembly.
//
// Every text in an answer is finished, and is shown as text. Only a Picture or a Plot holds markup.
// A field marked as optional is left out when it is empty, false or zero.

/**
 * @typedef {object} Request
 * @property {"first"|"games"|"titles"|"new"|"look"|"poll"|"play"|"preview"|"hex"|"routes"|"story"|"view"|"try"|"keep"|"bots"|"join"|"receive"|"settle"|"repair"|"letter"|"mail"|"send"|"sync"|"watch"|"log"|PhoneCall} call
 * @property {string} [game] The name of a game in the Shelf. Without it, the game that scrip was opened on.
 * @property {number} [at] Look at the position after this line.
 * @property {Trial} [trial] Work on this trial, not on the log.
 * @property {string} [move] The words of an Offer or a Form.
 * @property {string[]} [words] More words, from the fields of a Form, a Letter or a view. Each is taken as it stands.
 * @property {number} [after] The `seq` of the Screen that was clicked on. The call is refused if the game has moved on.
 * @property {string} [version] The `version` of that Screen, which serves the same end.
 * @property {string} [hex] For "hex".
 * @property {PickedRoute[]} [routes] For "routes".
 * @property {string} [view] For "view": the id of one of a Screen's `views`.
 * @property {string} [text] For "receive": a mail, a log, a link or a turn code.
 * @property {string} [file] For "receive": the bytes of a file, in base64.
 * @property {Record<string, string>} [bots] For "bots" and "new": the bot of each player who is one.
 * @property {NewGame} [new] For "new".
 * @property {boolean} [on] For "watch".
 */

/** @typedef {"key"|"backup"|"backed-up"|"restore"|"vouch"|"sent"|"remove"} PhoneCall Only the page that needs no install has these. */

/**
 * An answer has `error`, or else the parts that its call gives.
 * @typedef {object} Answer
 * @property {Problem} [error]
 * @property {Screen} [screen] From first, look, play, try, keep, new, bots, join and receive. It also comes with a "stale" error.
 * @property {string[]} [said] What the call did, in sentences.
 * @property {number[]} [fresh] The lines that the call added, those of bots and of other players included.
 * @property {string} [version] From poll. Look again if it is not the Screen's.
 * @property {Shelf} [shelf] From games, and from first if that has no game to show.
 * @property {Title[]} [titles] From titles.
 * @property {Preview} [preview] From preview.
 * @property {HexChoices} [hex] From hex.
 * @property {Run} [run] From routes.
 * @property {Line[]} [story] From story: every line.
 * @property {Block[]} [blocks] From a view that has tables.
 * @property {Field[]} [filters] The fields that narrow that view.
 * @property {Plot[]} [plots] From the view that has charts.
 * @property {BoxedTile[]} [tiles] From the view of the tiles.
 * @property {Mail} [mail] It comes with every answer where the calls sync, watch and send can be made.
 * @property {Letter} [letter] From letter.
 * @property {SavedFile} [file] From log, mail and backup.
 * @property {{fingerprint?: string, backedUp?: boolean}} [key] From key, backed-up and restore.
 */

/**
 * @typedef {object} Problem
 * @property {"refused"|"stale"|"usage"|"log"|"newer"|"system"} kind
 * @property {string} message What went wrong, with the figures.
 * @property {string} [rule] The rule that refused a move.
 * @property {Block[]} [blocks] More about it, such as the two branches of a fork.
 * @property {{label: string, request: Request}[]} [ways] Buttons that get past it. Each sends its request, which gives a Screen.
 */

/**
 * @typedef {object} Shelf
 * @property {Listed[]} games
 *
 * @typedef {object} Listed
 * @property {string} game
 * @property {string} title
 * @property {string} players
 * @property {string} standing Whose turn it is and since when, who won, or why the log does not open.
 * @property {boolean} [yourTurn]
 * @property {boolean} [bad]
 *
 * @typedef {object} Title
 * @property {string} id
 * @property {string} name
 * @property {number} minPlayers
 * @property {number} maxPlayers
 * @property {Option[]} bots The first is the usual one.
 * @property {Option[]} variants Named sets of house rules.
 * @property {Field[]} rules One field for each house rule. Those that the user changed give the words of `set`.
 *
 * @typedef {object} NewGame
 * @property {string} title
 * @property {string[]} players
 * @property {string} [variant]
 * @property {string[]} [set]
 * @property {boolean} [tableDice] The players throw real dice, and type them in.
 * @property {boolean} [postal]
 * @property {string} [as] The founder of a postal game.
 * @property {string} [email]
 * @property {string} [name] A name for the log. One is made up if it is left out.
 */

/**
 * Screen is all that is shown of one position.
 * @typedef {object} Screen
 * @property {string} game
 * @property {string} id It tells the game from another that takes its file's name.
 * @property {string} title
 * @property {string} version It changes whenever the log does.
 * @property {number} seq The line that is shown.
 * @property {number} last The last line of the log.
 * @property {string} round Such as "OR 3.1".
 * @property {string} next Who must do what, or how the game ended.
 * @property {string} [mover] The player whom the game waits for.
 * @property {string} [you] Your seat in a postal game.
 * @property {boolean} [yourTurn] Somebody at this screen has to act.
 * @property {boolean} [over]
 * @property {boolean} [trading] The round is played on the cards, and not on the board.
 * @property {Fact[]} [facts] The phase, the bank and what else concerns the whole table.
 * @property {string[]} [notices] Warnings and open proposals, to be shown near `next`.
 * @property {Picture} board
 * @property {Picture} [chart]
 * @property {Card[]} cards The players, and the companies, privates, trains or stocks.
 * @property {Offer[]} offers It is empty at an earlier line.
 * @property {Form[]} forms Notes, orders, table dice and all else that needs more than a number.
 * @property {string} [undo] The words that take back the last move (and the bots' after it), if there is one.
 * @property {Run} [run] The best run, while the game waits for one.
 * @property {Dice} [dice] The latest throw.
 * @property {Line[]} story The latest lines up to `seq`, oldest first. The call "story" gives all.
 * @property {Round[]} rounds
 * @property {Option[]} views The tables that the call "view" can give.
 * @property {Record<string, string>} [bots] The bot of each player who is one.
 * @property {Post} [post] It is set in a postal game.
 * @property {Trial} [trial] It is set in a trial. Send it with every call until the trial is thrown away.
 *
 * @typedef {{width: number, height: number, parts: string[]}} Picture The elements of an SVG, in paint order.
 * @typedef {{name: string, seq: number}} Round A round, and the line at which it begins.
 * @typedef {{value: string, label: string, about?: string}} Option
 * @typedef {{name: string, value: string}} Fact
 *
 * @typedef {object} Dice
 * @property {number} seq The line that threw them.
 * @property {string} by
 * @property {number[]} faces
 *
 * @typedef {object} Card A thing on the table. The offers whose `on` has its kind and id belong on it.
 * @property {"player"|"company"|"private"|"train"|"stock"} kind
 * @property {string} id
 * @property {string} group A heading for it and its like, such as "Companies" or "Lots".
 * @property {string} name
 * @property {string} [about] A long name or a power.
 * @property {string} [figure] Its main figure: a player's cash, or a price.
 * @property {string} [means] What it has to act with, to be shown beside its name when it is its turn.
 * @property {string} [colour] A CSS colour.
 * @property {boolean} [active] It is its turn.
 * @property {boolean} [idle] It has not started, or is not yet on sale.
 * @property {string[]} [tags] Words beside its name, such as "bot" or "priority".
 * @property {Fact[]} facts
 * @property {{name: string, size: string, colour?: string, president?: boolean}[]} [stakes] What a player holds, or who holds a company.
 *
 * @typedef {object} Line
 * @property {number} seq
 * @property {string} round
 * @property {string} when
 * @property {string} by
 * @property {string} [move]
 * @property {string} [note]
 * @property {string[]} [happened]
 * @property {string} [fate] How a proposal ended, why the line is void, or which line undid it.
 * @property {boolean} [struck] It was undone, or is void.
 * @property {number} [undoneBy]
 *
 * @typedef {object} Plot A chart of some figures through the game.
 * @property {string} title
 * @property {number} lines How many lines of the log it covers.
 * @property {string} svg Its markup, which has a path for each curve.
 * @property {{name: string, colour: string, dashes: string, readings: {from: number, text: string}[]}[]} curves
 *
 * @typedef {{text?: string, heading?: boolean, rows?: Cell[][]}} Block A paragraph, a heading, or a table whose first row has the headings.
 * @typedef {{text: string, figure?: boolean}} Cell
 */

/**
 * Offer is a legal move. Play it by sending its `move`.
 * @typedef {object} Offer
 * @property {string} move
 * @property {string} verb Such as "buy-train". Offers of one verb belong together.
 * @property {string} by
 * @property {boolean} [aside] It is not what the game waits for: it is another player's, or seldom wanted.
 * @property {boolean} [side] The mover may make it meanwhile, as with a loan or a private's power.
 * @property {string} label The text of its button, such as "Buy PRR from the pool".
 * @property {string} [about] What it costs or does.
 * @property {string} [cost]
 * @property {Choice} [on] What to put it on: a Card, or a hex, a city or a square of the board. Without it, it goes beside `next`.
 * @property {Choice[]} choices All that it names.
 * @property {Range} [range]
 * @property {boolean} [declines] It passes, or ends the turn.
 *
 * @typedef {object} Choice
 * @property {"company"|"private"|"train"|"stock"|"hex"|"city"|"tile"|"rotation"|"square"|"job"|"place"|"price"|"percent"|"shares"|"other"} kind
 * @property {string} id A city's is its hex and the number of its stop, as "E11/1".
 * @property {string} label
 *
 * @typedef {object} Range A number field.
 * @property {string} label Such as "Price, $45 to $800".
 * @property {number} min
 * @property {number} max
 * @property {number} step
 * @property {number} value
 * @property {string} move The words to send, with {} where the number goes.
 */

/**
 * Form is a move that is made from fields. Send its `call` with its `move`, and with
 * one of `words` for each field that is not empty: the field's `word`, with {} replaced
 * by its value. A check gives its `word` if it is on, and its `off`, if any, otherwise.
 * @typedef {object} Form
 * @property {string} id
 * @property {"play"|"join"|"vouch"} call
 * @property {"turn"|"orders"|"note"|"more"} group A "turn" form is what the game waits for, and is shown open.
 * @property {string} title
 * @property {string} [about]
 * @property {string} move
 * @property {Field[]} fields
 * @property {string} submit The text of its button.
 *
 * @typedef {object} Field
 * @property {"text"|"number"|"select"|"check"} kind
 * @property {string} label
 * @property {string} [about]
 * @property {string} word
 * @property {string} [off]
 * @property {string} [value] What it starts with. That is "true" for a check that is on.
 * @property {Option[]} [options]
 * @property {number} [min]
 * @property {number} [max]
 * @property {boolean} [required]
 */

/**
 * Preview is what a move would do. A move that would be refused gives an error in its place.
 * @typedef {object} Preview
 * @property {string[]} happens
 * @property {string[]} [warnings] A change of president, a float, a rusting, the end of the game. Ask before playing it.
 * @property {Block[]} [tables] Who gets what, and where the prices go.
 *
 * @typedef {object} HexChoices
 * @property {string} hex
 * @property {string} name
 * @property {TileChoice[]} tiles
 * @property {string[]} [why] Why no tile can be laid here now.
 *
 * @typedef {object} TileChoice
 * @property {string} tile
 * @property {string} label
 * @property {string} left Such as "2 of 4 left".
 * @property {Placing[]} placings Its legal rotations, clockwise.
 *
 * @typedef {object} Placing
 * @property {string} move
 * @property {number} rotation
 * @property {string} label Where its track leads.
 * @property {string} cost
 * @property {string} [change] How the best run changes.
 * @property {number} [gain] The same as a number, to sort or colour by.
 * @property {Picture} picture The hex as it would be.
 *
 * @typedef {{label: string, colour: string, left: string, gone?: boolean, upgrades?: string, picture: Picture}} BoxedTile An entry of the manifest.
 *
 * @typedef {{train: string, stops: string[]}} PickedRoute A train, and the hexes of its stops in order.
 *
 * @typedef {object} Run
 * @property {string} move
 * @property {string} company
 * @property {string} revenue
 * @property {string} [about] How it compares with the best.
 * @property {Route[]} routes One for each train. An idle one has no stops.
 * @property {Picture} board The map with the routes drawn on it.
 *
 * @typedef {object} Route
 * @property {string} train
 * @property {string} colour
 * @property {string[]} stops
 * @property {string} label Its stops and their values.
 * @property {string} revenue
 */

/**
 * Trial is play on a copy. It lives in the page alone.
 * @typedef {object} Trial
 * @property {number} from The line that it began at.
 * @property {string} version
 * @property {string[]} moves
 * @property {number} keepable How many of the moves the call "keep" would play for real.
 * @property {string} about
 *
 * @typedef {object} Post
 * @property {{name: string, fingerprint?: string, email?: string}[]} seats
 * @property {boolean} [unsent] You wrote the last line, so the others need your copy.
 * @property {boolean} [canSend] The call "send" can mail it.
 *
 * @typedef {object} Letter
 * @property {string[]} to
 * @property {string} subject
 * @property {string} [link] The link that holds the new lines, or else the turn code alone.
 * @property {string} [mailto]
 * @property {Field[]} [addresses] Those that the log lacks. Their words go with the calls send and mail.
 * @property {SavedFile} log
 * @property {string[]} [said]
 *
 * @typedef {object} Mail How the player's own mailbox stands.
 * @property {boolean} [watching]
 * @property {number} edition It grows whenever there is news.
 * @property {string[][]} [news] The sentences of the last few editions, the latest last.
 *
 * @typedef {{name: string, type: string, text: string}} SavedFile
 */

export {};
