package events

import "strings"

// Note is a remark. It changes nothing, and is never undone.
type Note struct {
	Text string `json:"text"`
}

func init() { register[Note]() }

// Type implements Event.
func (*Note) Type() Type { return "note" }

// Words implements Event.
func (e *Note) Words() string {
	if strings.HasPrefix(e.Text, "-") {
		// Otherwise the text would be read as a flag.
		return phrase("note --", e.Text)
	}
	return phrase("note", e.Text)
}

func (*Note) aside() {}
