from playwright.sync_api import expect


def test_the_answer_can_be_seen_only_after_a_choice_which_then_stands(run):
    page = run(
        "from gamekit.teach import Prediction\n"
        "Prediction('How long?', ['short', 'long'], 'long', ' '.join(['It', 'ate.']))"
    ).page
    box = page.locator(".gamekit-prediction")
    expect(box).to_contain_text("How long?")
    expect(box.locator("summary")).to_be_hidden()

    box.get_by_text("short", exact=True).dblclick()
    box.get_by_text("long", exact=True).click(force=True)
    expect(box.locator(":checked")).to_have_count(1)
    expect(box.get_by_text("It ate.")).to_be_hidden()

    box.locator("summary").click()
    expect(box.get_by_text("It ate.")).to_be_visible()
    verdict = "answer => getComputedStyle(answer, '::before').content"
    assert "Not this time" in box.locator("summary + div").evaluate(verdict)


def test_run_all_does_not_show_a_result_before_its_prediction(run):
    page = run(
        "from gamekit.teach import Prediction\n"
        "Prediction('How many?', ['few', 'many'], 'many', 'Count.', covers=True)",
        "print(6 * 7, 'cells')",
    ).page
    expect(page.get_by_text("42 cells")).to_be_attached()
    expect(page.get_by_text("42 cells")).to_be_hidden()
    page.locator(".gamekit-prediction").get_by_text("few", exact=True).click()
    expect(page.get_by_text("42 cells")).to_be_visible()
