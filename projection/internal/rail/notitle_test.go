package rail_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"scrip/variants"
)

// The kernel, its map, its parts and its bots name no title, even in a comment.
func TestNoTitleIsNamed(t *testing.T) {
	titles := variants.Titles()
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, title := range titles {
			if strings.Contains(strings.ToLower(string(source)), strings.ToLower(string(title.Name))) {
				t.Errorf("%s names %s: give the kernel a general hook, and use it from the title's package", path, title.Name)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
