// Package calls answers the page. Its one entry takes the JSON of a call and gives the JSON
// of the answer, so it serves alike behind the loopback server and in WebAssembly.
//
// The page holds no rule and formats no amount: an answer has finished text, tables,
// pictures and offers, and a move comes back as the words that the command line takes.
// The types are in protocol.go, and for the page in assets/protocol.js.
package calls

import (
	"fmt"
	"slices"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"scrip/commands/internal/session"
	"scrip/projection"
	"scrip/saves"
)

// Desk answers the calls about the games in one folder. It is safe for concurrent use.
type Desk struct {
	// Device is the desk's alone, since the desk listens to its warnings.
	Device *session.Device
	// Folder is where the games are in the device's store, and List names those that are there.
	// No other file is read or written for the page.
	Folder string
	List   func() []string
	// Opened is the game that a call is about if it names none. It may be empty.
	Opened string
	// Seating keeps which seats bots play.
	Seating saves.Store
	// Compose writes a game's mail as a file, to some more addresses. It is nil on a phone, which cannot attach one.
	Compose func(game *projection.Log, to []string) ([]byte, error)
	// Mailbox is nil if the device cannot send or fetch mail.
	Mailbox Mailbox

	// onPhone is set for the page that needs no install, and address is then that page's own.
	onPhone bool
	address string

	busy  sync.Mutex
	games map[string]*table
}

// handler answers one kind of call.
type handler func(*Desk, Request) (Answer, error)

var handlers = map[string]handler{
	"first":   (*Desk).first,
	"games":   (*Desk).shelf,
	"titles":  listTitles,
	"new":     (*Desk).newGame,
	"poll":    (*Desk).poll,
	"look":    viewing(look),
	"story":   viewing(wholeStory),
	"view":    viewing(showView),
	"preview": viewing(preview),
	"hex":     viewing(hex),
	"routes":  viewing(routes),
	"play":    (*Desk).play,
	"bots":    (*Desk).seatBots,
	"try":     (*Desk).try,
	"keep":    (*Desk).keep,
	"join":    (*Desk).join,
	"receive": (*Desk).receive,
	"settle":  (*Desk).settle,
	"repair":  (*Desk).repair,
	"letter":  (*Desk).letter,
	"mail":    (*Desk).mailFile,
	"log":     (*Desk).wholeLog,
}

// viewing makes a handler from a function that only looks at the position that a call is about.
func viewing(show func(*scene, Request) (Answer, error)) handler {
	return func(d *Desk, r Request) (Answer, error) {
		s, err := d.sceneFor(r)
		if err != nil {
			return Answer{}, err
		}
		return show(s, r)
	}
}

// Answer answers a call. Whatever goes wrong is in the answer. The error is set as well
// if the request is no call at all.
func (d *Desk) Answer(request []byte) (answer []byte, malformed error) {
	var r Request
	var a Answer
	if malformed = json.Unmarshal(request, &r); malformed == nil && d.handlerOf(r.Call) == nil {
		malformed = fmt.Errorf("there is no call %.40q", r.Call)
	}
	if malformed != nil {
		a.Error = &Problem{Kind: wrongUsage, Message: fmt.Sprintf("The call cannot be read: %v.", malformed)}
	} else {
		a = d.Call(r)
	}
	// An answer holds only text and numbers, which cannot fail to be written.
	answer, _ = json.Marshal(a, jsontext.AllowInvalidUTF8(true), json.Deterministic(true))
	return answer, malformed
}

// Call is Answer for a request that has been read, and names a call that there is.
func (d *Desk) Call(r Request) Answer {
	d.busy.Lock()
	defer d.busy.Unlock()
	var warnings []string
	d.Device.Saves.Warn = func(warning string) {
		if !slices.Contains(warnings, warning) {
			warnings = append(warnings, warning)
		}
	}
	answer, err := d.handlerOf(r.Call)(d, r)
	if err != nil {
		answer = d.failure(r, err)
	} else {
		answer.Said = append(warnings, answer.Said...)
	}
	if d.Mailbox != nil {
		answer.Mail = new(d.Mailbox.State())
	}
	return answer
}

func (d *Desk) handlerOf(call string) handler {
	if own := phoneCalls[call]; own != nil && d.onPhone {
		return own
	}
	if slow := mailCalls[call]; slow != nil && d.Mailbox != nil {
		return mailCall(slow)
	}
	return handlers[call]
}
