package events

// Merge proposes that Company merge With another, or agrees to that one's proposal.
type Merge struct {
	Company Company `json:"company"`
	With    Company `json:"with"`
}

func init() { register[Merge]() }

// Type implements Event.
func (*Merge) Type() Type { return "merge" }

// Words implements Event.
func (e *Merge) Words() string { return phrase("merge", e.With) }
