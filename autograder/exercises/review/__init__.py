"""00-review"""
