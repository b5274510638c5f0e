package projection

func init() {
	trials["18EU"] = railTrial(nil,
		[]string{"exchanges minor", "final exchange", "P train earns", "loses its Pullman", "red to red", "issues", "redeems"},
		[]string{"extra_three_train=true", "second_extra_three_train=true", "extra_four_train=true", "site_quirks=true"})
}
