package projection

import "scrip/projection/refusal"

// The rules of the log itself, the same in every title.
var (
	ruleText       = refusal.NewRule("bad-line", "A line must be one that the log can hold: UTF-8 text and whole numbers, within the format's limits.")
	ruleChosenDice = refusal.NewRule("chosen-dice", "Nobody chooses a throw: it derives from the seed, or in a postal game from two secrets committed to beforehand.")
	ruleUndo       = refusal.NewRule("cannot-undo", "An undo takes back the last move that stands. Alone, a postal player may take back only their own, and never a roll or a cut.")
	rulePostalOnly = refusal.NewRule("not-postal", "Joining, cutting, proposing and voting belong to postal games.")
	ruleSignature  = refusal.NewRule("wrong-key", "In a postal game every line is signed by its author's own key. Nobody writes a line for somebody else.")
	ruleJoin       = refusal.NewRule("seat-taken", "Each player joins once, with a key of their own. A seat changes keys only by a proposal.")
	ruleAllJoined  = refusal.NewRule("not-joined", "Play starts when every player has joined.")
	ruleCut        = refusal.NewRule("cut", "A sealed roll is followed by the next player's cut, and by no other move. Whoever owes the cut cannot call time.")
	ruleConsent    = refusal.NewRule("needs-consent", "In a postal game a deal needs the other party's consent; a correction, an early end or a deeper undo needs everybody's.")
	ruleProposal   = refusal.NewRule("bad-proposal", "A proposal asks for one thing, and lapses at the next move.")
	ruleVote       = refusal.NewRule("cannot-vote", "Each player whose consent an open proposal needs votes on it once. Its author may withdraw it, unless it settles a conflict.")
	ruleSettling   = refusal.NewRule("conflict-open", "No move is made while the settlement of a conflict waits for votes.")
)

// forgeries are the rules that no honest copy of scrip ever breaks by mistake.
var forgeries = []*refusal.Rule{ruleChosenDice, ruleSignature, ruleJoin}
