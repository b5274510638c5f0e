package events

import (
	"errors"
	"fmt"
)

// Proposal asks for what no player may do alone. Exactly one of Undo, Move, Key
// and Losing is set.
type Proposal struct {
	// Undo is a line to take back, with all that was played after it.
	Undo *Undo `json:"undo,omitzero"`
	// Move is a correction, the end of the game, or a deal with one other player.
	Move Offer `json:"move,omitzero"`
	// With is the other player in a deal, whose vote alone decides it.
	With Player `json:"with,omitzero"`
	// Key asks for the seat of the line's author, and signs the line.
	Key PublicKey `json:"key,omitzero"`
	// Email goes with Key.
	Email string `json:"email,omitzero"`
	// Losing settles a conflict in favour of the log that holds the proposal. It
	// is the other copy, from the first line in which they differ.
	Losing []*Line `json:"losing,omitempty"`
	// Pledge goes with Key and with Losing.
	Pledge
}

func init() { register[Proposal]() }

// Type implements Event.
func (*Proposal) Type() Type { return "proposal" }

// Words implements Event.
func (e *Proposal) Words() string { return "propose to " + e.Aim() }

// Aim says what is proposed, in words that follow "to".
func (e *Proposal) Aim() string {
	switch {
	case e.Move.Event != nil:
		return e.Move.Words()
	case e.Key != "":
		return "hand the seat to key " + e.Key.Fingerprint()
	case len(e.Losing) > 0 && e.Losing[0] != nil:
		return fmt.Sprintf("settle the conflict at line %d in favour of this copy", e.Losing[0].Seq)
	case e.Undo != nil:
		return fmt.Sprintf("undo line %d and all after it", e.Undo.Line)
	}
	return "do nothing"
}

func (*Proposal) aside() {}

// Offer is a move inside a proposal, written as its type and its own fields.
type Offer struct{ Event }

// MarshalJSON implements json.Marshaler.
func (o Offer) MarshalJSON() ([]byte, error) {
	fields, err := marshalFields(o.Event)
	object := appendText(nil, `{"type":`, string(o.Type()))
	if len(fields) > 0 {
		object = append(append(object, ','), fields...)
	}
	return append(object, '}'), err
}

// UnmarshalJSON implements json.Unmarshaler.
func (o *Offer) UnmarshalJSON(text []byte) (err error) {
	o.Event, err = withDecoder(func(d *decoder) (Event, error) {
		if err := d.split(text); err != nil {
			return nil, err
		}
		var kind []byte
		fields := []byte{'{'}
		for _, m := range d.members {
			if string(m.name) == `"type"` {
				kind = m.value
			} else {
				fields = appendMember(fields, m.name, m.value)
			}
		}
		return unmarshalEvent(kind, append(fields, '}'))
	})
	if err == nil && IsAside(o.Event) {
		return errors.New("only a move can be proposed")
	}
	return err
}
