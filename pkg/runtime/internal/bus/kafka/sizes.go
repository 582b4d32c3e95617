package kafka

import "slices"

// maxSpans keeps a partition's sizes well within maxMetadata.
const maxSpans = 32

// sizes tells how many bytes the records of a partition take, from Start up to where they have been measured.
// It is exact at the ends of spans, and takes the records within one to be of equal size.
type sizes struct {
	Start int64  `json:"start"`
	Spans []span `json:"spans,omitempty"`
}

// span is the records that follow the span before it, up to the offset End.
type span struct {
	End   int64 `json:"end"`
	Bytes int64 `json:"bytes"`
}

func (s *sizes) end() int64 {
	if len(s.Spans) == 0 {
		return s.Start
	}
	return s.Spans[len(s.Spans)-1].End
}

func (s *sizes) total() int64 { return s.bytesBefore(s.end()) }

// add appends records. When there are too many spans it joins the two smallest neighbours.
func (s *sizes) add(next span) {
	s.Spans = append(s.Spans, next)
	if len(s.Spans) <= maxSpans {
		return
	}
	pair := func(i int) int64 { return s.Spans[i].Bytes + s.Spans[i+1].Bytes }
	smallest := 0
	for i := range len(s.Spans) - 1 {
		if pair(i) < pair(smallest) {
			smallest = i
		}
	}
	s.Spans[smallest+1].Bytes = pair(smallest)
	s.Spans = slices.Delete(s.Spans, smallest, smallest+1)
}

// bytesBefore returns the size of the records before an offset.
func (s *sizes) bytesBefore(offset int64) (bytes int64) {
	start := s.Start
	for _, next := range s.Spans {
		if offset < next.End {
			return bytes + scale(next.Bytes, max(offset-start, 0), next.End-start)
		}
		bytes, start = bytes+next.Bytes, next.End
	}
	return bytes
}

// offsetAfter returns an offset before which the records take at least that many bytes, or the end.
func (s *sizes) offsetAfter(bytes int64) int64 {
	start := s.Start
	for _, next := range s.Spans {
		if bytes <= 0 {
			break
		}
		if bytes < next.Bytes {
			return min(start+1+scale(next.End-start, bytes, next.Bytes), next.End)
		}
		bytes, start = bytes-next.Bytes, next.End
	}
	return start
}

// dropBefore forgets the records before an offset.
func (s *sizes) dropBefore(offset int64) {
	if offset <= s.Start {
		return
	}
	dropped := s.bytesBefore(offset)
	for len(s.Spans) > 0 && s.Spans[0].End <= offset {
		dropped, s.Spans = dropped-s.Spans[0].Bytes, s.Spans[1:]
	}
	if len(s.Spans) > 0 {
		s.Spans[0].Bytes -= dropped
	}
	s.Start = offset
}

// scale returns value * part / whole, where the product may be too large for an integer.
func scale(value, part, whole int64) int64 {
	return int64(float64(value) * float64(part) / float64(whole))
}
