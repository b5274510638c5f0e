package report

import (
	"crypto/sha256"
	"encoding/base64"
	"path"
	"regexp"
	"strings"

	"scrip/commands/internal/web/assets"
)

// read gives an embedded file, by its path from this folder.
func read(name string) string {
	source := files
	name, shared := strings.CutPrefix(name, "../assets/")
	if shared {
		source = assets.Files
	}
	data, err := source.ReadFile(name)
	if err != nil {
		panic(err) // The files are compiled in.
	}
	// A browser hashes the text with plain line feeds, however it was checked out.
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// bundle joins a module and all that it imports into one script, each after those that it
// needs. So these modules import by name alone, and no two declare the same name.
func bundle(entry string) string {
	imports, exports := regexp.MustCompile(`(?m)^import \{[^}]*\} from "(.+)";\n`), regexp.MustCompile(`(?m)^export `)
	var script strings.Builder
	added := map[string]bool{}
	var add func(name string)
	add = func(name string) {
		if added[name] {
			return
		}
		added[name] = true
		text := read(name)
		for _, found := range imports.FindAllStringSubmatch(text, -1) {
			add(path.Join(path.Dir(name), found[1]))
		}
		script.WriteString(exports.ReplaceAllString(imports.ReplaceAllString(text, ""), ""))
	}
	add(entry)
	return script.String()
}

// hashOf is the hash by which a policy allows an inline script or style sheet.
func hashOf(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
