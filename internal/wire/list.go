package wire

// List maps a list. It returns an empty list rather than nil, which JSON would show as null.
func List[From, To any](list []From, each func(From) To) []To {
	out := make([]To, len(list))
	for i, item := range list {
		out[i] = each(item)
	}
	return out
}
