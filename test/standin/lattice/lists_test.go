package lattice

import (
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/vpclattice"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type listInput = vpclattice.ListTargetGroupsInput

func TestListsComeInShortPagesAndInAnotherOrderEachTime(t *testing.T) {
	t.Parallel()
	a := newAccount(t, Options{PageSize: 3, EmptyFirstPage: true})
	var ids []string
	for range 10 {
		ids = append(ids, a.Add(Group{}).ID)
	}
	a.Add(Group{VPC: "vpc-00000000"})
	a.Add(Group{Type: "INSTANCE"})

	ours := listInput{VpcIdentifier: aws.String(VPC), TargetGroupType: "IP", MaxResults: aws.Int32(100)}
	first := a.list(ours)
	assert.ElementsMatch(t, ids, first)
	assert.Equal(t, map[Operation]int{ListTargetGroups: 1 + 4}, a.Calls().Counts())
	assert.NotEqual(t, first, a.list(ours))
	assert.Len(t, a.list(listInput{}), 12)

	a.register(ids[0], addresses(7)...)
	assert.Len(t, a.targetStates(ids[0]), 7)

	out, err := a.sdk.ListTargetGroups(t.Context(), &ours)
	require.NoError(t, err)
	assert.Equal(t, 400, statusOf(a.sdk.ListTargetGroups(t.Context(), &listInput{NextToken: out.NextToken})), "the token is another list's")
}

func TestANewGroupIsListedLateButCanBeReadAndHoldsItsName(t *testing.T) {
	t.Parallel()
	a := newAccount(t, Options{ListDelay: time.Minute})
	id := a.create("shop")
	assert.Empty(t, a.list(listInput{}))
	assert.Equal(t, Active, a.state(id))
	assert.Equal(t, 409, a.tryCreate(groupNamed("shop")))
	a.Advance(time.Minute)
	assert.Equal(t, []string{id}, a.list(listInput{}))
	a.Remove(id)
	assert.Empty(t, a.list(listInput{}))
}

func TestAnImportTakesAnyGroupWithItsTagsAndAGroupServesOneService(t *testing.T) {
	t.Parallel()
	a := newAccount(t, Options{})
	add := func(source, cluster, vpc string) string {
		return a.Add(Group{VPC: vpc, Tags: map[string]string{
			TagPrefix + "SourceTypeKey": source, TagPrefix + "ServiceNamespace": "default", TagPrefix + "ServiceName": "shop", TagPrefix + "ClusterName": cluster,
		}}).ID
	}
	east, west := add("ServiceExport", "east", VPC), add("ServiceExport", "west", "vpc-00000000")
	add("ServiceExportRetired", "east", VPC)
	for wanted, ids := range map[Import][]string{
		{Namespace: "default", Name: "shop"}:                  {east, west},
		{Namespace: "default", Name: "shop", Cluster: "west"}: {west},
		{Namespace: "default", Name: "shop", VPC: VPC}:        {east},
		{Namespace: "default", Name: "other"}:                 nil,
		{Namespace: "other", Name: "shop"}:                    nil,
	} {
		seen := map[string]bool{}
		for range 20 {
			if g, found := a.Lookup(wanted); found {
				assert.Contains(t, ids, g.ID)
				seen[g.ID] = true
			}
		}
		assert.Len(t, seen, len(ids), wanted)
	}

	a.attach(east)
	_, err := a.Attach(east, "another")
	require.ErrorContains(t, err, "already serves")
	for range groupsPerService - 1 {
		a.attach(a.Add(Group{}).ID)
	}
	_, err = a.Attach(west, "shop")
	require.ErrorContains(t, err, "already has 10 groups")
}
