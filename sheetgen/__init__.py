"""sheetgen"""
