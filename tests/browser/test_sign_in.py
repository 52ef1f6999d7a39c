def test_the_admin_opens(page):
    page.goto("/admin/")
    assert "/admin/" in page.url and "sign-in" not in page.url
