package bus

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func randomOffers(random *rand.Rand) (offers []Unit, units int) {
	for reader := range random.IntN(30) {
		offer := Unit{Reader: fmt.Sprintf("%02d", reader)}
		if random.IntN(4) == 0 {
			offer.Partition.Of = 2 + random.IntN(12)
		}
		offers, units = append(offers, offer), units+max(offer.Partition.Of, 1)
	}
	return offers, units
}

func ownersIn(t *testing.T, members []Member) map[Unit]string {
	owners := map[Unit]string{}
	for _, m := range members {
		for _, unit := range m.Assigned {
			require.NotContains(t, owners, unit)
			owners[unit] = m.ID
		}
	}
	return owners
}

func TestAssignmentsStayEvenAndMoveLittleAsPodsComeAndGo(t *testing.T) {
	var moved, least int
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		offers, units := randomOffers(random)
		var members []Member
		for step := range 12 {
			before := ownersIn(t, members)
			if len(members) < 2 || random.IntN(3) > 0 {
				members = append(members, Member{ID: fmt.Sprint(step), Offers: offers})
				least += min(units/len(members), len(before))
			} else {
				gone := random.IntN(len(members))
				least += len(members[gone].Assigned)
				members = slices.Delete(members, gone, gone+1)
			}
			Assign(members)
			after := ownersIn(t, members)
			require.Len(t, after, units+1, "seed %d", seed)
			for unit, owner := range before {
				if after[unit] != owner {
					moved++
				}
			}
			spread := func(counts func(Unit) bool) int {
				var shares []int
				for _, m := range members {
					shares = append(shares, len(slices.DeleteFunc(slices.Clone(m.Assigned), func(u Unit) bool { return !counts(u) })))
				}
				return slices.Max(shares) - slices.Min(shares)
			}
			require.LessOrEqual(t, spread(func(u Unit) bool { return u != leadUnit }), 1, "seed %d", seed)
			for _, offer := range offers {
				require.LessOrEqual(t, spread(func(u Unit) bool { return u.Reader == offer.Reader }), 1, "seed %d", seed)
			}
			Assign(members)
			require.Equal(t, after, ownersIn(t, members), "seed %d: a second pass moves nothing", seed)
		}
	}
	assert.Less(t, moved, least*105/100, "keeping each reader even may move a few more than keeping the loads even")
}

func TestAUnitGoesOnlyToAPodThatDividesItsReaderAsTheLeaderDoes(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		members := make([]Member, 1+random.IntN(5))
		for i := range members {
			members[i].Offers, _ = randomOffers(random)
			members[i].ID, members[i].Since, members[i].Leaving = fmt.Sprint(i), int64(-i), i > 0 && random.IntN(4) == 0
		}
		Assign(members)
		owners, want := ownersIn(t, members), 1
		for _, offer := range members[0].Offers {
			want += len(offer.Partition.all())
		}
		require.Len(t, owners, want)
		require.Equal(t, "0", owners[leadUnit], "the newest leads")
		for _, m := range members {
			for _, unit := range m.Assigned {
				require.True(t, !m.Leaving && isOffered(m.Offers, unit) && isOffered(members[0].Offers, unit), "seed %d", seed)
			}
		}
		Assign(members)
		require.Equal(t, owners, ownersIn(t, members), "seed %d: a second pass moves nothing", seed)
	}
}

func TestNoPartitionIsGrantedWhileOneOfAnotherDivisionIsHeld(t *testing.T) {
	for _, former := range []Partition{{}, {Index: 1, Of: 3}, {Index: 1, Of: 2, Keying: "a"}} {
		members := []Member{{Offers: []Unit{{"r", Partition{Of: 2}}}}, {Leaving: true, Holds: []Unit{{"r", former}}}}
		Assign(members)
		Grant(members, 0)
		assert.Equal(t, []Unit{leadUnit}, members[0].Holds)
		members[1].Holds = nil
		Grant(members, 0)
		assert.Len(t, members[0].Holds, 3)
	}
}

func TestUnitsKeepTheirStoredForm(t *testing.T) {
	units, text := []Unit{leadUnit, {"ab", Partition{}}, {"ab", Partition{Index: 3, Of: 8}}, {"ab", Partition{Of: 2, Keying: "cd"}}}, `["lead","ab","ab-3of8","ab-0of2-cd"]`
	written, err := json.Marshal(units)
	require.NoError(t, err)
	assert.JSONEq(t, text, string(written))
	var read []Unit
	require.NoError(t, json.Unmarshal(written, &read))
	assert.Equal(t, units, read)
	assert.Error(t, json.Unmarshal([]byte(`["ab-3of"]`), &read))
}
