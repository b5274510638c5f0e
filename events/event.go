package events

// Type is the value of a line's "type" field.
type Type string

// Event is one thing said in a log. Every event is a pointer to a struct whose
// JSON fields stand beside the line's own, so none may be named seq, time, by,
// type, seen, source, books, prev, hash or sig.
type Event interface {
	Type() Type
	// Words is the event as a player types it, without "scrip" in front.
	Words() string
}

// Aside is an event that may be said out of turn. It does not sign its place
// and carries no digest of the books, so copies that crossed can be merged.
// Every other event after line 1 is a move.
type Aside interface {
	Event
	aside()
}

// IsAside reports whether e is an aside.
func IsAside(e Event) bool {
	_, ok := e.(Aside)
	return ok
}

// blank makes an empty event of each type, for a line to be decoded into.
var blank = map[Type]func() Event{}

// register makes a type readable from a log. Each event's file calls it.
func register[T any, P interface {
	*T
	Event
}]() {
	blank[P(new(T)).Type()] = func() Event { return P(new(T)) }
}
