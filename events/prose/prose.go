// Package prose puts lists and numbers into words, for the sentences of every package.
package prose

import (
	"fmt"
	"strings"
)

// List joins items as a sentence does: "Ann, Bob or Cy".
func List[T any](items []T, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return Join(items, "")
	}
	return Join(items[:last], ", ") + " " + conjunction + " " + fmt.Sprint(items[last])
}

// Join is strings.Join for names and numbers of any type.
func Join[T any](items []T, between string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	return strings.Join(texts, between)
}
