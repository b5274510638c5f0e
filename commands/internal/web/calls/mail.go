package calls

// Mailbox is the player's own mail account. What its work came to is told by State.
type Mailbox interface {
	// Sync takes in the mail of the folder's games, and sends what the others lack.
	Sync() error
	// Watch starts or stops making such a round whenever a mail comes or a log changes.
	Watch(on bool) error
	// Send mails the game whose log has this name in the device's store.
	Send(path string) error
	State() Mail
}

// Mail is how a Mailbox stands.
type Mail struct {
	Watching bool `json:"watching,omitzero"`
	// Edition counts the times that it had something to tell. News has the sentences of
	// the last few, since a page may miss some between two calls.
	News    [][]string `json:"news,omitempty"`
	Edition int        `json:"edition"`
}

// mailCalls wait for a mail server, so they are made without the desk's lock, and play goes on meanwhile.
var mailCalls = map[string]func(*Desk, Request) error{
	"sync":  func(d *Desk, _ Request) error { return d.Mailbox.Sync() },
	"watch": func(d *Desk, r Request) error { return d.Mailbox.Watch(r.On) },
	"send":  (*Desk).send,
}

func (d *Desk) send(r Request) error {
	d.busy.Lock()
	t, err := d.addressed(r)
	d.busy.Unlock()
	if err != nil {
		return err
	}
	return d.Mailbox.Send(t.Name)
}

// mailCall makes a handler from one of mailCalls. Like any other, it is entered and left with the lock held.
func mailCall(call func(*Desk, Request) error) handler {
	return func(d *Desk, r Request) (Answer, error) {
		d.busy.Unlock()
		defer d.busy.Lock()
		return Answer{}, call(d, r)
	}
}
