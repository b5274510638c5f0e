package variants

func doubts1854() Doubts { return Doubts{Figures: figures1854(), Rulings: rulings1854()} }

func figures1854() []Figure {
	figure := func(standing Standing, key, about string) Figure {
		return Figure{Key: key, Standing: standing, About: about}
	}
	return []Figure{
		figure(Ruled, "trains.R2.price", ""),
		figure(Ruled, "trains.R3.price", ""),
		figure(Ruled, "trains.R4.price", ""),
		figure(Ruled, "hexes.C23.rotations.433", "Wien"),
		figure(Ruled, "hexes.C23.rotations.451", "Wien"),
		figure(Ruled, "hexes.J38.upgrades", "local Sankt Pölten"),
		figure(Ruled, "hexes.D18.max_tunnels", ""),
		figure(Ruled, "hexes.D20.max_tunnels", ""),
		figure(Ruled, "tunnels.per_turn", ""),
		figure(Ruled, "companies.A.name", "B and C likewise"),
		figure(OneSource, "trains.1+.price", "first edition: 80"),
		figure(OneSource, "trains.2+.price", "first edition: 80"),
		figure(OneSource, "trains.OE.price", "first edition: 1000"),
		figure(OneSource, "hexes.D4.stops", "Augsburg"),
		figure(OneSource, "hexes.G1.stops", "Vaduz"),
		figure(OneSource, "hexes.H10.stops", "Brenner"),
		figure(OneSource, "hexes.I15.stops", "Venedig"),
		figure(OneSource, "hexes.E1.stops", "Zürich's last value"),
		figure(OneSource, "companies.1.token_costs", "2 to 6 likewise"),
		figure(OneSource, "mail_contracts.small.income", "the phases only"),
		figure(OneSource, "mail_contracts.large.income", "the phases only"),
		figure(OneSource, "tunnels.pieces.467.count", "straight"),
		figure(OneSource, "tunnels.pieces.468.count", "gentle"),
		figure(OneSource, "tunnels.pieces.469.count", "sharp"),
		figure(Disputed, "trains.4.rusted_by", `or "", never`),
		figure(Disputed, "trains.8.count", "or 6, or -1"),
		figure(Disputed, "trains.OE.count", "or -1, no limit"),
		figure(Disputed, "hexes.F28.stops", "Konstantinopel; or 90"),
		figure(Disputed, "hexes.K29.cost", "or 50"),
		figure(Disputed, "hexes.K33.terrain", "or mountain"),
		figure(Disputed, "tiles.69.count", "or 1"),
	}
}

func rulings1854() []string {
	return []string{
		"A round of passes in the auction brings exactly one operating round, and the bids stand.",
		"A private serves its owner's locals and the companies of which the owner is president. Its free hex still needs a connection.",
		"Any major of P3's owner may place the Graz marker before it runs, free and from anywhere.",
		"A company may be sold several times in a turn. Each certificate that reaches the pool is one step on the chart.",
		"An option is on an ordinary certificate of a started major that has not split. It counts as one certificate, and as 10% for the presidency and the score.",
		"An option need never be closed. It may be paid off on any later turn, even at the certificate limit, but not in a round in which its holder sold that major.",
		"Selling an option brings the price of 10%, puts all 20% in the pool and moves the marker one step. It cannot be sold to pay for a train.",
		"A marker moves one step whatever the dividend, and no revenue counts as withholding. One that cannot move keeps its place in the stack.",
		"A major cannot itself sell the shares that its split creates.",
		"Majors and local publics keep to the Austria map. Both maps draw on one supply of tiles and tunnels.",
		"A local cannot be sold or given money. Unmerged, it scores its printed price.",
		"Locals propose mergers in number order, each pair at most once a window. Proposals come before compulsory mergers.",
		"Splits and options do not apply to a local public. One formed as an operating round begins operates in that round.",
		"A local public's green home tile is free and extra. If it can get no slot, it loses its turn and its price falls.",
		"A mail contract cannot be sold or exchanged, and its income is never paid out.",
		"A tunnel needs no phase, and may precede or follow the tile. It is open to all, touches nothing in its hex and shares no side with another.",
		"A tunnel from Wien meets the duty to continue Wien's track, and until that is met no other may be built in the hex.",
		"A plus train may end at a town. A train that its owner cannot run counts against the limit, and does not meet the duty to own one.",
		"The Orient Express runs any distance, and counts both ends, a station and the best of the rest, up to its reach. It cannot pass a blocked city.",
		"The Orient Express passes Zürich or Budapest only to reach Paris or Konstantinopel. Customs comes off any train that uses its track.",
		"Plus and renewed trains start no phase, and there are no trade-ins. Every rusted 2, 3 and 4 is renewed, but not a 4 that was removed unsold.",
		"A president helps only if the treasury is below the cheapest usable train in the bank or pool, and is bankrupt only if that one is out of reach.",
	}
}
