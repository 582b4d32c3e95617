package exportspec

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

func TestTagsAreTrimmedAndSplitAtTheFirstEqualsSign(t *testing.T) {
	plan := PlanFor(shop(t, `P/tags: " cost center = a=b ,, Größe=1,"`, web))
	assert.Equal(t, map[string]string{"cost center": "a=b", "Größe": "1"}, plan.Wanted.Groups[0].Tags)
	assert.Empty(t, plan.Validity.Message)
}

func TestABadTagIsDroppedWithAWarning(t *testing.T) {
	for _, bad := range []string{
		"team=second", "key", "=value", "key=", "key=a*b", "AWS:key=a", "P/ManagedBy=me", targetgroup.TagKeysTag + "=a",
		strings.Repeat("k", 129) + "=a", "key=" + strings.Repeat("v", 257),
	} {
		plan := PlanFor(shop(t, fmt.Sprintf(`P/tags: "team=a,%s"`, bad), web))
		assert.Equal(t, map[string]string{"team": "a"}, plan.Wanted.Groups[0].Tags, bad)
		assert.Contains(t, plan.Validity.Message, "is dropped", bad)
	}
}

func TestTagsPastTheLimitAreDropped(t *testing.T) {
	var tags []string
	for i := range targetgroup.MaxExtraTags + 1 {
		tags = append(tags, fmt.Sprintf("k%d=v", i))
	}
	plan := PlanFor(shop(t, fmt.Sprintf(`P/tags: %q`, strings.Join(tags, ",")), web))
	assert.Len(t, plan.Wanted.Groups[0].Tags, targetgroup.MaxExtraTags)
	assert.Contains(t, plan.Validity.Message, fmt.Sprintf(`"k%d" is dropped: an export may have 42`, targetgroup.MaxExtraTags))
}
