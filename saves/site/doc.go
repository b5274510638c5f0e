// Package site reads and writes the game files of 18xx.games.
//
// Such a file is a list of actions that name pieces by id: certificate PRR_3,
// train 2-1, tile 57-0. Events name only kinds of piece, so a table follows the
// game and keeps the ids beside it. Each kind of action has a reader, which checks
// its ids and gives the event, and a writer, which does the reverse.
//
// Import plays a file's actions at a table. Export writes each move of a log as
// an action and plays that at a table too, so whatever it writes has been read
// back, under the site's rules, to the same books.
package site
