package lattice

import (
	"cmp"
	"fmt"
	"net/netip"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/vpclattice"
	"github.com/aws/aws-sdk-go-v2/service/vpclattice/types"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type health = types.HealthCheckConfig

func manyTags(count int) map[string]string {
	tags := map[string]string{}
	for i := range count {
		tags[fmt.Sprint("key", i)] = ""
	}
	return tags
}

func TestABadCreateIsRefusedByItsFieldAndMakesNothing(t *testing.T) {
	t.Parallel()
	a := newAccount(t, Options{})
	check := func(h health) func(*createInput) { return func(in *createInput) { in.Config.HealthCheck = &h } }
	for _, bad := range []struct {
		field string
		spoil func(*createInput)
	}{
		{"name", func(in *createInput) { in.Name = aws.String("a--b") }},
		{"type", func(in *createInput) { in.Type = "POD" }},
		{"clientToken", func(in *createInput) { in.ClientToken = aws.String(strings.Repeat("t", 65)) }},
		{"tags", func(in *createInput) { in.Tags = manyTags(51) }},
		{"tags", func(in *createInput) { in.Tags = map[string]string{"": "v"} }},
		{"tags", func(in *createInput) { in.Tags = map[string]string{"AWS:k": "v"} }},
		{"tags", func(in *createInput) { in.Tags = map[string]string{"k": strings.Repeat("v", 257)} }},
		{"config.port", func(in *createInput) { in.Config.Port = aws.Int32(0) }},
		{"config.protocol", func(in *createInput) { in.Config.Protocol = "UDP" }},
		{"config.protocolVersion", func(in *createInput) { in.Config.ProtocolVersion = "HTTP3" }},
		{"config.ipAddressType", func(in *createInput) { in.Config.IpAddressType = "IPv4" }},
		{"config.vpcIdentifier", func(in *createInput) { in.Config.VpcIdentifier = aws.String("vpc-1") }},
		{"healthCheck.protocol", check(health{Protocol: "TCP"})},
		{"healthCheck.protocolVersion", check(health{ProtocolVersion: "GRPC"})},
		{"healthCheck.port", check(health{Port: aws.Int32(-1)})},
		{"healthCheck.path", check(health{Path: aws.String("healthz")})},
		{"healthCheck.matcher.httpCode", check(health{Matcher: &types.MatcherMemberHttpCode{Value: "2.."}})},
		{"healthCheck.healthCheckIntervalSeconds", check(health{HealthCheckIntervalSeconds: aws.Int32(4)})},
		{"healthCheck.healthCheckTimeoutSeconds", check(health{HealthCheckIntervalSeconds: aws.Int32(300), HealthCheckTimeoutSeconds: aws.Int32(121)})},
		{"healthCheck.healthyThresholdCount", check(health{HealthyThresholdCount: aws.Int32(1)})},
		{"healthCheck.unhealthyThresholdCount", check(health{UnhealthyThresholdCount: aws.Int32(11)})},
	} {
		in := groupNamed("shop")
		bad.spoil(in)
		_, err := a.sdk.CreateTargetGroup(t.Context(), in)
		var invalid *types.ValidationException
		require.ErrorAs(t, err, &invalid, bad.field)
		assert.Equal(t, bad.field, *invalid.FieldList[0].Name)
	}
	assert.Empty(t, a.Groups())
}

func TestOtherCallsKeepToTheirBounds(t *testing.T) {
	t.Parallel()
	a := newAccount(t, Options{})
	id := a.create("shop")
	assert.Empty(t, a.register(id, addresses(100)...))
	for name, status := range map[string]int{
		"101 targets":   statusOf(a.tryRegister(id, addresses(101)...)),
		"no targets":    statusOf(a.tryRegister(id)),
		"an empty id":   statusOf(a.tryRegister(id, "")),
		"a name for id": statusOf(a.get("shop")),
		"a long filter": statusOf(a.sdk.ListTargets(t.Context(), &vpclattice.ListTargetsInput{TargetGroupIdentifier: &id, Targets: targets(addresses(21)...)})),
		"a long page":   statusOf(a.sdk.ListTargetGroups(t.Context(), &vpclattice.ListTargetGroupsInput{MaxResults: aws.Int32(101)})),
		"a bad token":   statusOf(a.sdk.ListTargetGroups(t.Context(), &vpclattice.ListTargetGroupsInput{NextToken: aws.String("2")})),
		"an id for ARN": statusOf(a.sdk.ListTagsForResource(t.Context(), &vpclattice.ListTagsForResourceInput{ResourceArn: &id})),
	} {
		assert.Equal(t, 400, status, name)
	}
}

func TestATokenReplaysItsInputOnlyAndGroupsHaveAQuota(t *testing.T) {
	t.Parallel()
	a, in := newAccount(t, Options{MaxGroups: 2}), groupNamed("shop")
	in.ClientToken = aws.String("token")
	assert.Equal(t, []int{200, 200}, []int{a.tryCreate(in), a.tryCreate(in)})
	assert.Len(t, a.Groups(), 1)
	in.Name = aws.String("other")
	assert.Equal(t, 409, a.tryCreate(in))
	a.create("second")
	assert.Equal(t, 402, a.tryCreate(groupNamed("third")))
}

func TestAnAddressMustBePrivateInTheVPCAndOfTheGroupsFamily(t *testing.T) {
	t.Parallel()
	var subnets []netip.Prefix
	for _, cidr := range []string{"10.0.0.0/24", "100.64.0.0/24", "192.0.2.0/24", "fd00::/64"} {
		subnets = append(subnets, netip.MustParsePrefix(cidr))
	}
	a := newAccount(t, Options{Subnets: subnets})
	four, six := a.create("four"), a.Add(Group{AddressType: "IPV6"}).ID
	bad := []string{"10.0.1.1", "192.0.2.1", "fd00::1", "pod"}
	assert.Equal(t, bad, a.register(four, append(bad, "10.0.0.1", "100.64.0.1")...))
	assert.Equal(t, []string{"10.0.0.1"}, a.register(six, "10.0.0.1", "fd00::1"))
	assert.Equal(t, []string{"10.0.0.1:8080", "100.64.0.1:8080"}, a.Groups()[0].Registered())
	assert.Equal(t, []string{"[fd00::1]:8080"}, a.Groups()[1].Registered())
}

func TestTagsAreAddedListedAndRemovedByARN(t *testing.T) {
	t.Parallel()
	a := newAccount(t, Options{})
	arn := a.Add(Group{Tags: map[string]string{"a/b": "1", "c d": "2"}}).ARN
	tag := func(tags map[string]string) int {
		return statusOf(a.sdk.TagResource(t.Context(), &vpclattice.TagResourceInput{ResourceArn: &arn, Tags: tags}))
	}
	assert.Equal(t, 400, tag(manyTags(49)))
	assert.Equal(t, 200, tag(map[string]string{"empty": ""}))
	_, err := a.sdk.UntagResource(t.Context(), &vpclattice.UntagResourceInput{ResourceArn: &arn, TagKeys: []string{"a/b", "c d"}})
	require.NoError(t, err)
	out, err := a.sdk.ListTagsForResource(t.Context(), &vpclattice.ListTagsForResourceInput{ResourceArn: &arn})
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"empty": ""}, out.Tags)
}

func TestEachAssumptionCanBeSwitched(t *testing.T) {
	t.Parallel()
	update := func(a *account, id string, checks ...health) string {
		for _, check := range checks {
			out, err := a.sdk.UpdateTargetGroup(t.Context(), &vpclattice.UpdateTargetGroupInput{TargetGroupIdentifier: &id, HealthCheck: &check})
			if err != nil {
				return fmt.Sprint(statusOf(out, err))
			}
		}
		out, err := a.get(id)
		require.NoError(t, err)
		return fmt.Sprint(*out.Config.HealthCheck.Path, aws.ToInt32(out.Config.HealthCheck.Port))
	}
	registerDraining := func(a *account, id string) string {
		a.attach(id)
		a.deregister(id, "10.0.0.1")
		return fmt.Sprint(a.register(id, "10.0.0.1"), a.targetStates(id)["10.0.0.1"])
	}
	for _, c := range []struct {
		switched         Assumptions
		usual, otherwise string
		try              func(a *account, id string) string
	}{
		{Assumptions{DuplicateNameIsInvalid: true}, "409", "400", func(a *account, _ string) string {
			return fmt.Sprint(a.tryCreate(groupNamed("shop")))
		}},
		{Assumptions{QuotaFailsSingleTargets: true}, "402 1", "200 2", func(a *account, id string) string {
			return fmt.Sprint(statusOf(a.tryRegister(id, "10.0.0.2", "10.0.0.3")), len(a.targetStates(id)))
		}},
		{Assumptions{Draining: IsRefused}, "[]HEALTHY", "[10.0.0.1]DRAINING", registerDraining},
		{Assumptions{Draining: IsIgnored}, "[]HEALTHY", "[]DRAINING", registerDraining},
		{Assumptions{UnusedDrainSlowly: true}, "gone", Draining, func(a *account, id string) string {
			a.deregister(id, "10.0.0.1")
			return cmp.Or(a.targetStates(id)["10.0.0.1"], "gone")
		}},
		{Assumptions{UpdateReplaces: true}, "/up81", "/81", func(a *account, id string) string {
			return update(a, id, health{Path: aws.String("/up")}, health{Port: aws.Int32(81)})
		}},
		{Assumptions{PortZeroIsIgnored: true}, "/0", "/81", func(a *account, id string) string {
			return update(a, id, health{Port: aws.Int32(81)}, health{Port: aws.Int32(0)})
		}},
		{Assumptions{AnyTimeout: true}, "400", "/0", func(a *account, id string) string {
			return update(a, id, health{HealthCheckIntervalSeconds: aws.Int32(5)})
		}},
		{Assumptions{TCPIgnoresVersion: true}, "400", "200", func(a *account, _ string) string {
			in := groupNamed("tcp")
			in.Config.Protocol, in.Config.ProtocolVersion = "TCP", "HTTP1"
			return fmt.Sprint(a.tryCreate(in))
		}},
	} {
		for assume, want := range map[Assumptions]string{{}: c.usual, c.switched: c.otherwise} {
			a := newAccount(t, Options{Assume: assume, MaxTargets: 2, DrainTime: 1})
			id := a.create("shop")
			a.register(id, "10.0.0.1")
			assert.Equal(t, want, c.try(a, id), "%+v", assume)
		}
	}
}
