package variants

import (
	"reflect"
	"testing"

	"github.com/BurntSushi/toml"
)

// Users' files and the built-in ones are read by two libraries, which must agree.
func TestBothTOMLLibrariesReadEveryTitleAlike(t *testing.T) {
	for _, title := range Titles() {
		quick, err := title.decode()
		if err != nil {
			t.Fatal(err)
		}
		text, _ := title.TOML()
		usual := title.components()
		if _, err := toml.Decode(string(text), usual); err != nil {
			t.Fatal(err)
		}
		if r, isRail := quick.(*Rail); isRail {
			r.own.layers = nil
		}
		if !reflect.DeepEqual(quick, usual) {
			t.Errorf("they differ on %s", title.Name)
		}
	}
}

func TestBuiltInComponentsArePlayedAsValidatingWouldLeaveThem(t *testing.T) {
	for _, title := range Titles() {
		played, err := title.builtIn()
		if err != nil {
			t.Fatal(err)
		}
		validated, _ := title.decode()
		if err := validated.Validate(); err != nil {
			t.Errorf("%s: %v", title.Name, err)
		}
		if !reflect.DeepEqual(played, validated) {
			t.Errorf("validating changes the components of %s", title.Name)
		}
	}
}
