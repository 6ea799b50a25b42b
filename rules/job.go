package rules

var jobRules = []Rule{}
