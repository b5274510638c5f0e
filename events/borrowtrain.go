package events

// BorrowTrain lends a company a train of the bank for one turn.
type BorrowTrain struct {
	Company Company `json:"company"`
}

func init() { register[BorrowTrain]() }

// Type implements Event.
func (*BorrowTrain) Type() Type { return "borrow_train" }

// Words implements Event.
func (*BorrowTrain) Words() string { return "borrow-train" }
