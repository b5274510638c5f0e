// Package events is what can be said in a log: the named types, one typed event
// per file, and the line around an event with its hash and signature.
//
// An event records a decision or a chance outcome, by name and never by index.
// Its consequences are not recorded: package projection derives them. A field
// added to an event later must be left out of the JSON at its default, so that
// old lines keep their hashes.
package events
