package lattice

import (
	"maps"
	"strings"
)

type tagsOutput struct {
	Tags map[string]string `json:"tags,omitzero"`
}

func (s *Server) checkTags(wrong *problems, present, added map[string]string) {
	wrong.size("tags", "TagMap", len(added))
	total := len(present)
	for key, value := range added {
		checkTagKey(wrong, "tags", key)
		wrong.text("tags", "TagValue", &value)
		if _, replaced := present[key]; !replaced {
			total++
		}
	}
	if total > s.options.MaxTags {
		wrong.add("tags", "would number %d, and %d are allowed", total, s.options.MaxTags)
	}
}

func checkTagKey(wrong *problems, field, key string) {
	wrong.text(field, "TagKey", &key)
	if strings.HasPrefix(strings.ToLower(key), "aws:") {
		wrong.add(field, "has the key %s, whose prefix is reserved", key)
	}
}

func (s *Server) listTags(req *request) (any, *refusal) {
	return tagsOutput{maps.Clone(req.group.Tags)}, nil
}

func (s *Server) tag(req *request) (any, *refusal) {
	var wrong problems
	wrong.require("tags", req.Tags != nil)
	if s.checkTags(&wrong, req.group.Tags, req.Tags); wrong == nil {
		maps.Copy(req.group.Tags, req.Tags)
	}
	return tagsOutput{}, wrong.refusal()
}

func (s *Server) untag(req *request) (any, *refusal) {
	var wrong problems
	keys := req.query["tagKeys"]
	wrong.require("tagKeys", keys != nil)
	wrong.size("tagKeys", "TagKeys", len(keys))
	for _, key := range keys {
		checkTagKey(&wrong, "tagKeys", key)
	}
	if wrong != nil {
		return nil, wrong.refusal()
	}
	for _, key := range keys {
		delete(req.group.Tags, key)
	}
	return tagsOutput{}, nil
}
