package textfile

import (
	"errors"
	"strings"
	"testing"
)

func TestTheLimitCountsDecodedBytes(t *testing.T) {
	for _, saved := range []string{"ab", "\xef\xbb\xbfab", "\xff\xfea\x00b\x00", "\xfe\xff\x00a\x00b"} {
		if got, err := ReadAll(strings.NewReader(saved), 2); string(got) != "ab" || err != nil {
			t.Errorf("%q reads as %q, %v", saved, got, err)
		}
		if _, err := ReadAll(strings.NewReader(saved), 1); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%q past its limit gives %v", saved, err)
		}
	}
}

func TestMixedLineEndings(t *testing.T) {
	if got := WithLineFeeds([]byte("a\r\nb\rc\n\r\r\nd")); string(got) != "a\nb\nc\n\n\nd" {
		t.Errorf("got %q", got)
	}
}
