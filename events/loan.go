package events

// Loan is a company's voluntary loan. Forced loans follow from a train, and are not recorded.
type Loan struct {
	Company Company `json:"company"`
}

func init() { register[Loan]() }

// Type implements Event.
func (*Loan) Type() Type { return "loan" }

// Words implements Event.
func (*Loan) Words() string { return "loan" }
