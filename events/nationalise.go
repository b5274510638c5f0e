package events

// Nationalise takes one certificate of a company from another player, who cannot refuse.
type Nationalise struct {
	Company Company `json:"company"`
	Percent Percent `json:"percent"`
	From    Player  `json:"from"`
}

func init() { register[Nationalise]() }

// Type implements Event.
func (*Nationalise) Type() Type { return "nationalise" }

// Words implements Event.
func (e *Nationalise) Words() string {
	return phrase("nationalise", e.Company, e.Percent) + "%" + phrase(" from", e.From)
}
