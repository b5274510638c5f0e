package events

// Meeting answers whether the player goes into a stockholders' meeting.
type Meeting struct {
	Attend bool `json:"attend"`
}

func init() { register[Meeting]() }

// Type implements Event.
func (*Meeting) Type() Type { return "meeting" }

// Words implements Event.
func (e *Meeting) Words() string {
	if e.Attend {
		return "meeting yes"
	}
	return "meeting no"
}
