package saves

import (
	"os"
	"path/filepath"
)

// List gives the paths of what is in a folder, and none if it cannot be read.
func (Disk) List(folder string) (paths []string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		paths = append(paths, filepath.Join(folder, entry.Name()))
	}
	return paths
}
