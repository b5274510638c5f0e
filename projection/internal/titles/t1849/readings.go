package t1849

import "scrip/variants"

// These switches follow the published checklist to the letter.
const (
	narrowQuarterOff   variants.Flag = "narrow_quarter_off"
	wholeTileSetsCost  variants.Flag = "whole_tile_sets_cost"
	anyBankruptBorrows variants.Flag = "any_bankrupt_borrows"
	loanNextStockRound variants.Flag = "loan_next_stock_round"
	issueInFirstTurn   variants.Flag = "issue_in_first_turn"
	buyBeforeSelling   variants.Flag = "buy_before_selling"
)
