package channelapi

import (
	"cmp"
	"encoding/json"
	"errors"

	"k8s.io/apimachinery/pkg/types"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

// EntryID is the ID that an entry of spec.subscribers gets when it is new, unless another has that.
func EntryID(entry duckv1.SubscriberSpec) string {
	return cmp.Or(string(entry.UID), podstatus.Digest([]byte(cmp.Or(entry.Name, entry.SubscriberURI+" "+entry.ReplyURI))))
}

// Identity holds the keys that recognize an entry after an edit of the list, the most exact first. Its index is not one.
type Identity [3]string

// IdentityOf returns the digest of the whole entry, then its uid, or without one its name and its URL.
func IdentityOf(entry duckv1.SubscriberSpec) Identity {
	text, _ := json.Marshal(entry) // It came as JSON.
	whole := podstatus.Digest(text)
	switch url := cmp.Or(entry.SubscriberURI, entry.ReplyURI); {
	case entry.UID != "":
		return Identity{whole, "uid " + string(entry.UID)}
	case entry.Name != "":
		return Identity{whole, "name " + entry.Name, url}
	default:
		return Identity{whole, "", url}
	}
}

// Digest returns a hash of the whole entry.
func (i Identity) Digest() string { return i[0] }

// Match maps the index of each entry that has outlasted an edit to the index that it had before.
func Match(before, after []Identity) map[int]int {
	was, taken := map[int]int{}, map[int]bool{}
	for level := range len(Identity{}) {
		free := map[string][]int{}
		for i, identity := range before {
			if id := identity[level]; id != "" && !taken[i] {
				free[id] = append(free[id], i)
			}
		}
		for i, identity := range after {
			id := identity[level]
			if _, isMatched := was[i]; !isMatched && len(free[id]) > 0 {
				was[i], free[id] = free[id][0], free[id][1:]
				taken[was[i]] = true
			}
		}
	}
	return was
}

// RepeatedEntries says, by index, which entries have the uid of an earlier one.
func RepeatedEntries(entries []duckv1.SubscriberSpec) map[int]error {
	repeated, seen := map[int]error{}, map[types.UID]bool{}
	for i, entry := range entries {
		if seen[entry.UID] && entry.UID != "" {
			repeated[i] = errors.New("uid: an earlier entry has the same")
		}
		seen[entry.UID] = true
	}
	return repeated
}
