package events

// Option takes a certificate for half its price, with the rest to pay later.
type Option struct {
	Company Company `json:"company"`
	From    Place   `json:"from"`
}

func init() { register[Option]() }

// Type implements Event.
func (*Option) Type() Type { return "option" }

// Words implements Event.
func (e *Option) Words() string { return phrase("option", e.Company, e.From) }
