package events

// Form chooses the company that a merger makes.
type Form struct {
	Company Company `json:"company"`
}

func init() { register[Form]() }

// Type implements Event.
func (*Form) Type() Type { return "form" }

// Words implements Event.
func (e *Form) Words() string { return phrase("form", e.Company) }
