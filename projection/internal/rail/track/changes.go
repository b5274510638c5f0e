package track

import "slices"

// ChangedSince reports, for each hex, whether it may look other than on an earlier board, which may be nil.
func (b *Board) ChangedSince(earlier *Board) []bool {
	changed := make([]bool, len(b.cells))
	everything := earlier == nil || earlier.Map != b.Map || earlier.Phase != b.Phase
	for h := range changed {
		changed[h] = everything || b.cells[h] != earlier.cells[h]
	}
	if everything || slices.Equal(b.tokens, earlier.tokens) {
		return changed
	}
	for _, pair := range [][2][]Token{{b.tokens, earlier.tokens}, {earlier.tokens, b.tokens}} {
		for _, token := range pair[0] {
			// The order of those beside a city shows, so any change counts for them.
			changed[token.Hex] = changed[token.Hex] || token.Slot == Beside || !slices.Contains(pair[1], token)
		}
	}
	return changed
}
