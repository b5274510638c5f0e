package tables

import (
	"slices"
	"strings"

	"scrip/commands/internal/session"
	"scrip/projection/view"
)

// summed adds up the certificates that go the same way for the same reason, of which a merger moves dozens.
func summed(transfers []view.Transfer) (sums []view.Transfer) {
	for _, t := range transfers {
		i := slices.IndexFunc(sums, func(sum view.Transfer) bool {
			return t.Shares != 0 && sum.Shares != 0 && sum.From == t.From && sum.To == t.To && sum.Stock == t.Stock && sum.Reason == t.Reason
		})
		if i < 0 {
			sums = append(sums, t)
		} else {
			sums[i].Shares += t.Shares
		}
	}
	return sums
}

// condensed keeps one row for a company or a private that has left one of the lists of
// status. Of one that has joined a list, it leaves out the values that are still empty.
func condensed(all []session.Change) (rows []session.Change) {
	left, joined := map[string]bool{}, map[string]bool{}
	for _, ch := range all {
		if record := recordOf(ch.Path); ch.Path == record+".name" {
			left[record], joined[record] = ch.After == "", ch.Before == ""
		}
	}
	for _, ch := range all {
		switch record := recordOf(ch.Path); {
		case left[record] && ch.Path == record+".name":
			rows = append(rows, session.Change{Path: record, Before: ch.Before})
		case left[record], joined[record] && slices.Contains([]string{"0", "[]", "false"}, ch.After):
		default:
			rows = append(rows, ch)
		}
	}
	return rows
}

// recordOf is the first two keys of a path, such as companies.PRR.
func recordOf(path string) string {
	keys := strings.SplitN(path, ".", 3)
	return strings.Join(keys[:min(2, len(keys))], ".")
}
