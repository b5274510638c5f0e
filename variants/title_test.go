package variants

import (
	"reflect"
	"testing"
)

func TestBuiltInComponentsArePlayedAsValidatingWouldLeaveThem(t *testing.T) {
	for _, title := range Titles() {
		played, err := title.builtIn()
		if err != nil {
			t.Fatal(err)
		}
		validated := title.components()
		if err := validated.Validate(); err != nil {
			t.Errorf("%s: %v", title.Name, err)
		}
		if !reflect.DeepEqual(played, validated) {
			t.Errorf("validating changes the components of %s", title.Name)
		}
	}
}
