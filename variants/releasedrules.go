package variants

// This file names the house rules of the rail titles of the first release. A later
// title names its own in its package.

// The optional rules of 1830.
const (
	MultipleBrownFromIPO Flag = "multiple_brown_from_ipo"
	Optional6Train       Flag = "optional_6_train"
)

// The house rules of 1848.
const (
	Par60                  Flag = "par_60"
	BoEFreeTrading         Flag = "boe_free_trading"
	FirstForcedLoanTwo     Flag = "first_forced_loan_two"
	ExportBeforePermanents Flag = "export_before_permanents"
)

// The house rules and optional rules of 1849.
const (
	HeirPicksSwap          Flag = "heir_picks_swap"
	LeaverScoresZero       Flag = "leaver_scores_zero"
	SIGIHalvesDual         Flag = "sigi_halves_dual"
	DelayIFT               Flag = "delay_ift"
	Reduced4PCorps         Flag = "reduced_4p_corps"
	AcquiringStationTokens Flag = "acquiring_station_tokens"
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

// BeginnerGame is the optional rule of 1889.
const BeginnerGame Flag = "beginner_game"
