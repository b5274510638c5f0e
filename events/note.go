package events

// Note is a remark. It changes nothing, and is never undone.
type Note struct {
	Text string `json:"text"`
}

func init() { register[Note]() }

// Type implements Event.
func (*Note) Type() Type { return "note" }

// Words implements Event.
func (e *Note) Words() string { return phrase("note", e.Text) }

func (*Note) aside() {}
