// Package commands is scrip's command line: one file a verb. No rule lives here.
//
// A file registers a verb, which shows or does something, or a move, which only
// turns words into an event. A move is thereby a command, a line of a script
// and a line at the prompt of play. Every event reaches a log by one path:
//
//	words → event (move.go) → apply → append (write.go) → what happened (tell.go)
//
// What differs between Stock Market and the rail titles, such as the tables of
// status, is picked by family (family.go). Errors become exit codes in exit.go.
package commands
