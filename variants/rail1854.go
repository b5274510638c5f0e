package variants

import (
	"cmp"
	"fmt"
)

// The house rules of 1854.
const (
	PassLeavesBidOff         Flag   = "pass_leaves_bid_off"
	AuctionPriority          Choice = "auction_priority"
	PrivateDiscountsOnce     Flag   = "private_discounts_once"
	GrazBonusForAll          Flag   = "graz_bonus_for_all"
	OptionBlocksOtherSales   Flag   = "option_blocks_other_sales"
	OptionEarnsInFull        Flag   = "option_earns_in_full"
	MustLayHomeTile          Flag   = "must_lay_home_tile"
	TunnelPaysTerrain        Flag   = "tunnel_pays_terrain"
	TunnelNeedsConnection    Flag   = "tunnel_needs_connection"
	MaxTunnelsPerHex         Number = "max_tunnels_per_hex"
	ForcedMergerTiming       Choice = "forced_merger_timing"
	LocalPublicValueMultiple Number = "local_public_value_multiple"
	LocalTrainLimitDrops     Flag   = "local_train_limit_drops"
	TwoPlusRustedBy          Choice = "two_plus_rusted_by"
	RenewedTrainPrice        Choice = "renewed_train_price"
	Renewed2Rusts            Flag   = "renewed_2_rusts"
	TopPriceEndsGame         Flag   = "top_price_ends_game"
)

// The values of AuctionPriority, ForcedMergerTiming and RenewedTrainPrice that are not the default.
const (
	AfterLastAction  = "last_action"
	MergeImmediately = "immediately"
	HalfPrice        = "half"
)

func init() {
	registerRail(Title{Name: "1854", Label: "1854", Revision: 1, MinPlayers: 3, MaxPlayers: 6, switches: switches1854, doubts: doubts1854}, needs1854)
}

func switches1854() []Switch {
	return railSwitches(sellRestriction(FirstShareRound).ruling(),
		PassLeavesBidOff.declare(true, "A pass in a bid-off is final. Off: that player may bid again."),
		AuctionPriority.declare("last_purchase", []string{"last_purchase", AfterLastAction},
			"Who opens the first stock round: the player after the last outright buyer, or after the last to buy, bid or pass.").ruling(),
		PrivateDiscountsOnce.declare(false, "The discounts of P1 and P2 work once each, not every time.").ruling(),
		GrazBonusForAll.declare(false, "The Graz marker pays every company, not only those of P3's owner.").ruling(),
		OptionBlocksOtherSales.declare(false, "A player with an open option may sell nothing else in a stock round.").ruling(),
		OptionEarnsInFull.declare(false, "An open option earns the dividend of its whole 20%, not of the 10% paid for.").ruling(),
		MustLayHomeTile.declare(false, "A company must lay a tile on its empty home hex in its first turn, if one fits.").ruling(),
		TunnelPaysTerrain.declare(false, "A tunnel on a hex with no tile also pays the printed cost.").ruling(),
		TunnelNeedsConnection.declare(true, "A tunnel must continue track that its builder reaches. Off: any track will do.").ruling(),
		MaxTunnelsPerHex.declare(2, 2, 3, "The most tunnels in a hex that has no max_tunnels of its own, as D18 and D20 have.").ruling(),
		ForcedMergerTiming.declare("next_window", []string{"next_window", MergeImmediately},
			"When the locals must merge: in the next merger window after the first 6 train, or straight after it is bought.").ruling(),
		LocalPublicValueMultiple.declare(1, 1, 5, "How many times its price a local public's 50% certificate is worth; the other reading is 5.").ruling(),
		LocalTrainLimitDrops.declare(true, "From phase 4 a local may own one train, not two.").ruling(),
		TwoPlusRustedBy.declare("5", []string{"5", "6"}, "The train that rusts the 2+.").ruling(),
		RenewedTrainPrice.declare("face", []string{"face", HalfPrice}, "Renewed trains are sold at their first price, or at half of it.").ruling(),
		Renewed2Rusts.declare(true, "The first R4 rusts every R2.").ruling(),
		TopPriceEndsGame.declare(false, "A price of 300 ends the game after that operating round.").ruling(),
	)
}

func needs1854(s *Setup, r *Rail) error {
	seating, split := r.Seating(len(s.Players)), r.ShareSplit
	err := cmp.Or(
		counted(below("players", seating.ID)+".cert_limit_by_splits", len(seating.CertLimitBySplits), 1, MaxCompanies),
		checkCertificates("share_split.certificates_after", split.CertificatesAfter),
	)
	if err == nil && seating.CertLimitBySplits[0] != seating.CertLimit {
		err = invalid(below("players", seating.ID), "cert_limit_by_splits must begin with cert_limit, the limit before any split: change both")
	}
	if multiple := s.Rules.Number(LocalPublicValueMultiple); multiple != 1 && multiple != 5 {
		err = cmp.Or[error](err, unknown(below("rules", string(LocalPublicValueMultiple)), "choice", fmt.Sprint(multiple), []string{"1", "5"}))
	}
	for _, number := range split.NewCertificates {
		err = cmp.Or(err, within("share_split.new_certificates", number, 1, len(split.CertificatesAfter)-1))
	}
	kinds := map[CompanyKind]int{}
	for i := range r.Companies {
		c := &r.Companies[i]
		kinds[c.Kind]++
		if want := map[CompanyKind]int{LocalCompany: 1, LocalPublicCompany: 2}[c.Kind]; want > 0 {
			err = cmp.Or(err, counted(below("companies", string(c.ID))+".certificates", len(r.CertificatesOf(c)), want, want))
		}
		if before := len(r.CertificatesOf(c)); c.Kind == MajorCompany && before+len(split.NewCertificates) != len(split.CertificatesAfter) {
			err = cmp.Or[error](err, invalid("share_split", "needs one certificate for each of %s's %d and each new one", c.ID, before))
		}
	}
	if kinds[LocalCompany] != 2*kinds[LocalPublicCompany] {
		err = cmp.Or[error](err, invalid("companies", "needs one local public for every two locals"))
	}
	return err
}
