// Package track is the map of a rail game: which tiles fit, what a company
// reaches, where its tokens may go, what a run earns and which run is best. It
// names no title and moves no money.
//
// A Map is compiled once from a title's components and never changes. A Board
// is a Map with tiles and tokens on it. Questions return a Reason, which costs
// nothing to make; the methods that change a Board trust that the question was
// asked. A Board remembers what it has worked out, so only one goroutine may
// use it at a time, even to read.
package track
