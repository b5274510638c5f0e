package events

// Vote answers a proposal. A proposer who votes against it withdraws it.
type Vote struct {
	// Proposal is the AsideID of the proposal's line.
	Proposal Hash `json:"proposal"`
	Accept   bool `json:"accept"`
	// Pledge is set in accepting the settlement of a conflict.
	Pledge
}

func init() { register[Vote]() }

// Type implements Event.
func (*Vote) Type() Type { return "vote" }

// Words implements Event.
func (e *Vote) Words() string {
	if e.Accept {
		return "accept"
	}
	return "reject"
}

func (*Vote) aside() {}
