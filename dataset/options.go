package dataset

import "slices"

// HistoryOptions chooses among the matches of a file. The zero value keeps the
// standard queues and their commonest patch, and detects the encoding.
type HistoryOptions struct {
	// Queues holds the queues to keep, by id or name: "1100", "double-up" or "all".
	Queues []string `json:"queues,omitempty"`
	// Versions holds the patches to keep: "12.6" or "all".
	Versions []string `json:"versions,omitempty"`
	// Encoding is that of a text table, such as "gbk".
	Encoding string `json:"encoding,omitempty"`
}

// Equal reports whether o and other hold the same values in the same order.
func (o HistoryOptions) Equal(other HistoryOptions) bool {
	return slices.Equal(o.Queues, other.Queues) && slices.Equal(o.Versions, other.Versions) &&
		o.Encoding == other.Encoding
}
